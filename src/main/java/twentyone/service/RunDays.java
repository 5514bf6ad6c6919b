package twentyone.service;

import com.google.common.collect.Range;
import jakarta.inject.Inject;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import twentyone.db.Database;
import twentyone.session.DiscordTime;

/** Stores the days on which the bot has run, so that a host's holiday ends no streak, pauses no post and purges nothing. */
public record RunDays(Database database, DiscordTime time) {
    @Inject
    public RunDays {}

    /** Call it often. It writes once a day. */
    public void noteToday() {
        LocalDate today = time.today();
        if (time.known().isPresent()
                && !database.exists("SELECT 1 FROM runs WHERE first_day <= ? AND last_day >= ?", today, today)) {
            int longer = database.execute(
                    "UPDATE runs SET last_day = ? WHERE first_day <= ? AND last_day BETWEEN ? AND ?",
                    today,
                    today,
                    today.minusDays(1),
                    today);
            if (longer == 0) {
                database.insert("runs", Map.of("first_day", today, "last_day", today));
            }
        }
    }

    /** Today counts as run, also in the moment before it has been noted. */
    public Absences absences() {
        LocalDate today = time.today();
        List<Range<LocalDate>> runs = new ArrayList<>(database.list(
                row -> Range.closed(LocalDate.ofEpochDay(row.getLong(1)), LocalDate.ofEpochDay(row.getLong(2))),
                "SELECT first_day, last_day FROM runs WHERE first_day <= ? ORDER BY first_day",
                today));
        runs.add(Range.singleton(today));
        List<Range<LocalDate>> spans = new ArrayList<>();
        for (int i = 1; i < runs.size(); i++) {
            LocalDate wentOff = runs.get(i - 1).upperEndpoint();
            LocalDate cameBack = runs.get(i).lowerEndpoint();
            if (cameBack.isAfter(wentOff.plusDays(1))) {
                spans.add(Range.closed(wentOff, cameBack));
            }
        }
        return new Absences(spans);
    }
}
