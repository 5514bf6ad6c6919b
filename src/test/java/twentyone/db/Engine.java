package twentyone.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;

/** The databases that the store's tests run on. */
public enum Engine {
    SQLITE,
    POSTGRESQL;

    private static final String SERVER = System.getenv().getOrDefault("TWENTYONE_TEST_POSTGRES", "");
    private static final List<String> CLEAN_UPS = new CopyOnWriteArrayList<>();

    static {
        if (SERVER.isEmpty()) {
            System.out.println(
                    "SKIPPING every test on PostgreSQL. To run them, set TWENTYONE_TEST_POSTGRES to the URL of a scratch database.");
        } else {
            Runtime.getRuntime().addShutdownHook(new Thread(() -> CLEAN_UPS.forEach(Engine::administer)));
        }
    }

    /** Those that this machine has. */
    public static List<Engine> available() {
        return SERVER.isEmpty() ? List.of(SQLITE) : List.of(values());
    }

    /** The one that a benchmark runs on, as in {@code -Dengine=POSTGRESQL}. */
    public static Engine chosen() {
        return valueOf(System.getProperty("engine", "SQLITE"));
    }

    /** The location of a new, empty database. A test that needs PostgreSQL has the tag {@code postgres}. */
    public String create(Path folder) {
        if (this == SQLITE) {
            return folder.resolve("test.db").toString();
        }
        assertThat(SERVER).as("TWENTYONE_TEST_POSTGRES").isNotEmpty();
        String schema = "test_" + Long.toHexString(UUID.randomUUID().getLeastSignificantBits());
        administer("CREATE SCHEMA " + schema);
        CLEAN_UPS.add("DROP SCHEMA " + schema + " CASCADE");
        return SERVER + (SERVER.contains("?") ? "&" : "?") + "ApplicationName=" + schema + "&currentSchema=" + schema;
    }

    /** A new, empty database behind PgBouncer in transaction mode. Skips the test if there is none. */
    static String behindPooler() {
        String pooler = System.getenv().getOrDefault("TWENTYONE_TEST_PGBOUNCER", "");
        assumeTrue(!pooler.isEmpty(), "TWENTYONE_TEST_PGBOUNCER is not set");
        String name = "test_" + Long.toHexString(UUID.randomUUID().getLeastSignificantBits());
        administer("CREATE DATABASE " + name);
        CLEAN_UPS.add("DROP DATABASE " + name + " WITH (FORCE)");
        return pooler + "/" + name;
    }

    /** Cuts the connections to a PostgreSQL location, as a restart of the server does. */
    public static void disconnect(String location) {
        try (Sql sql = Sql.open(Location.of(SERVER))) {
            assertThat(sql.list(
                            Sql::columns,
                            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE application_name = ?",
                            location.substring(location.lastIndexOf('=') + 1)))
                    .isNotEmpty();
        }
    }

    /** Runs that while another program keeps all others from writing. */
    public static void whileLocked(String location, Runnable meanwhile) {
        try (Sql sql = Sql.open(Location.of(location))) {
            sql.transaction(() -> {
                if (Database.isUrl(location)) {
                    sql.execute("LOCK TABLE " + String.join(", ", sql.tables()) + " IN EXCLUSIVE MODE");
                }
                meanwhile.run();
                return 0;
            });
        }
    }

    /** Runs that while one kind of statement fails on one table. Like a full disk, that ends the whole transaction. */
    public void whileWritesFail(Database database, String kind, String table, Runnable meanwhile) {
        try (Sql sql = Sql.open(database.location)) {
            String trigger = "CREATE TRIGGER no_room BEFORE " + kind + " ON " + table;
            if (this == SQLITE) {
                sql.executeOnce(trigger + " BEGIN SELECT RAISE(ROLLBACK, 'disk is full'); END");
            } else {
                sql.executeOnce(
                        "CREATE OR REPLACE FUNCTION no_room() RETURNS trigger AS $$ BEGIN RAISE 'disk is full'; END $$ LANGUAGE plpgsql");
                sql.executeOnce(trigger + " EXECUTE FUNCTION no_room()");
            }
            meanwhile.run();
            sql.executeOnce("DROP TRIGGER no_room" + (this == SQLITE ? "" : " ON " + table));
        }
    }

    private static void administer(String statement) {
        try (Sql sql = Sql.open(Location.of(SERVER))) {
            sql.execute(statement);
        }
    }
}
