package twentyone.app;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackages;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import java.sql.Connection;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import twentyone.session.Session;

class ArchitectureTest {
    /** Each package may only use those before it. */
    private static final List<String> PACKAGES = List.of(
            "setup",
            "game",
            "db",
            "settings",
            "session",
            "records",
            "service",
            "puzzle",
            "privacy",
            "text",
            "console",
            "discord.runtime",
            "discord.tuning",
            "discord.connection",
            "discord.view",
            "discord.delivery",
            "discord.daily",
            "discord.command",
            "discord",
            "app");

    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("twentyone");

    @ParameterizedTest
    @FieldSource("PACKAGES")
    void aPackageOnlyUsesThoseBeforeIt(String name) {
        String[] allowed = PACKAGES.subList(0, PACKAGES.indexOf(name) + 1).stream()
                .map(each -> "twentyone." + each)
                .toArray(String[]::new);
        noClasses()
                .that()
                .resideInAPackage("twentyone." + name)
                .should()
                .dependOnClassesThat(resideInAPackage("twentyone..").and(resideOutsideOfPackages(allowed)))
                .check(SOURCE);
    }

    @Test
    void everyPackageIsListed() {
        assertThat(SOURCE.stream()
                        .map(type -> type.getPackageName().replace("twentyone.", ""))
                        .filter(name -> !name.equals("start")))
                .hasSameElementsAs(PACKAGES);
    }

    @ParameterizedTest
    @CsvSource({
        "db, game",
        "discord.., console",
        "console, db|records|service|privacy",
        "text|discord.view, db|service|privacy"
    })
    void somePackagesKnowLessThanTheyCould(String users, String unknown) {
        noClasses()
                .that()
                .resideInAnyPackage(packages(users))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(packages(unknown))
                .check(SOURCE);
    }

    @Test
    void noClassesOfDiscordFormACycle() {
        slices().assignedFrom(new SliceAssignment() {
                    @Override
                    public SliceIdentifier getIdentifierOf(JavaClass type) {
                        return type.getName().startsWith("twentyone.discord.")
                                ? SliceIdentifier.of(type.getName().replaceFirst("\\$.*", ""))
                                : SliceIdentifier.ignore();
                    }

                    @Override
                    public String getDescription() {
                        return "the source files of discord";
                    }
                })
                .should()
                .beFreeOfCycles()
                .check(SOURCE);
    }

    @ParameterizedTest
    @CsvSource({
        "discord, net.dv8tion..",
        "db, org.flywaydb..",
        "db, com.zaxxer..",
        "db, org.sqlite..",
        "db, org.postgresql.."
    })
    void eachLibraryStaysInItsPackage(String name, String library) {
        noClasses()
                .that()
                .resideOutsideOfPackage("twentyone." + name + "..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(SOURCE);
    }

    @Test
    void oneClassUsesJdasInternals() {
        noClasses()
                .that()
                .doNotHaveSimpleName("Tuning")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("net.dv8tion.jda.internal..")
                .check(SOURCE);
    }

    @Test
    void oneClassOfDiscordKnowsWhichMessageIsTheBoard() {
        noClasses()
                .that()
                .resideInAPackage("twentyone.discord..")
                .and()
                .doNotHaveSimpleName("Boards")
                .and()
                // It only links to the board.
                .doNotHaveSimpleName("GamesView")
                .should()
                .callMethod(Session.class, "board")
                .check(SOURCE);
    }

    @Test
    void theRulesNeedOnlyTheJdk() {
        classes()
                .that()
                .resideInAPackage("twentyone.game..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("twentyone.game..", "java..", "org.jspecify..")
                .check(SOURCE);
    }

    @Test
    void onlyDbOpensConnections() {
        noClasses()
                .that()
                .resideOutsideOfPackage("twentyone.db")
                .should()
                .dependOnClassesThat()
                .areAssignableTo(Connection.class)
                .check(SOURCE);
    }

    private static String[] packages(String names) {
        return Splitter.on('|')
                .splitToStream(names)
                .map(name -> "twentyone." + name)
                .toArray(String[]::new);
    }
}
