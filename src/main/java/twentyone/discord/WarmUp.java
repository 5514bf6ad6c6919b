package twentyone.discord;

import com.google.common.reflect.ClassPath;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.regex.Pattern;
import net.dv8tion.jda.api.utils.messages.MessageCreateBuilder;
import net.dv8tion.jda.api.utils.messages.MessageEditBuilder;
import twentyone.db.Database;
import twentyone.discord.runtime.Lanes;
import twentyone.discord.view.Draft;
import twentyone.discord.view.Pings;
import twentyone.discord.view.PuzzleView;
import twentyone.discord.view.SessionView;
import twentyone.discord.view.Tiles;
import twentyone.puzzle.Opened;
import twentyone.puzzle.Puzzle;
import twentyone.service.GameService;
import twentyone.service.ShownBoards;
import twentyone.service.SoloService;
import twentyone.session.Place;
import twentyone.session.Request;
import twentyone.session.Session;
import twentyone.settings.Choices;
import twentyone.text.Text;

/**
 * Java loads and links code when it is first used. On a slow host, that would take much of the three seconds that the
 * first answer has. So this goes through that code once, in a game that is rolled back and never sent.
 */
public record WarmUp(
        Lanes lanes, Database database, SoloService solo, GameService games, ShownBoards shown, Tiles tiles) {
    /** The classes that only an interaction needs. */
    private static final Pattern OF_INTERACTIONS = Pattern.compile(
            "twentyone\\.(?!app|console|start)|net\\.dv8tion\\.jda\\..*(\\.interactions?\\.|Mentions|ReceivedMessage|\\.components\\.(actionrow|buttons|utils))");

    @Inject
    public WarmUp {}

    public void run() {
        loadClasses();
        write(PuzzleView.draw(
                new Opened(Puzzle.of(LocalDate.EPOCH), 0, Optional.empty()), Optional.empty(), tiles, Text.ENGLISH));
        playAndRollBack().forEach(game -> write(SessionView.draw(game, Pings.NOBODY, tiles)));
    }

    /** Returns the positions that it got to. A failure is ignored, since it only makes the first answer slower. */
    List<Session> playAndRollBack() {
        List<Session> positions = new ArrayList<>();
        lanes.run(
                        Place.ANYWHERE,
                        () -> database.transaction(() -> {
                            Session game = solo.start(request(1), Choices.ofStars(true), false);
                            positions.add(game);
                            shown.shown(game, 1);
                            positions.add(games.tap(request(2), game.id(), 0, 1).session());
                            positions.add(games.resign(request(3)));
                            throw new CancellationException("An exception is how a transaction is rolled back");
                        }))
                .exceptionally(rolledBack -> null)
                .join();
        return positions;
    }

    private static Request request(long id) {
        return new Request(id, Place.ANYWHERE, 1, "en-US", "en-US", false);
    }

    private static void write(Draft message) {
        message.asNew(new MessageCreateBuilder()::setContent).build().toData().toJson();
        message.asEdit(new MessageEditBuilder()::setContent).build().toData().toJson();
    }

    private static void loadClasses() {
        try {
            for (ClassPath.ClassInfo info :
                    ClassPath.from(WarmUp.class.getClassLoader()).getAllClasses()) {
                if (OF_INTERACTIONS.matcher(info.getName()).lookingAt()) {
                    // Asking for its methods makes Java verify the class, without running any of it.
                    var unused = info.load().getDeclaredMethods();
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
