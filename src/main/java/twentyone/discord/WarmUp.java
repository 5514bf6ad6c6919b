package twentyone.discord;

import com.google.common.reflect.ClassPath;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import net.dv8tion.jda.api.utils.messages.MessageCreateBuilder;
import net.dv8tion.jda.api.utils.messages.MessageEditBuilder;
import twentyone.discord.view.Draft;
import twentyone.discord.view.Pings;
import twentyone.discord.view.PuzzleView;
import twentyone.discord.view.SessionView;
import twentyone.discord.view.Tiles;
import twentyone.puzzle.Opened;
import twentyone.puzzle.Puzzle;
import twentyone.session.Mode;
import twentyone.session.Place;
import twentyone.session.Request;
import twentyone.session.Session;
import twentyone.session.Setup;
import twentyone.settings.Choices;
import twentyone.settings.Defaults;
import twentyone.text.Text;

/**
 * Java loads and links code when it is first used. On a slow host, that would take most of the three seconds that the
 * first answer has. So this goes through that code once, without storing or sending anything.
 */
public final class WarmUp {
    /** The classes that only an interaction needs. */
    private static final Pattern OF_INTERACTIONS = Pattern.compile(
            "twentyone\\.(?!app|console|start)|net\\.dv8tion\\.jda\\..*(\\.interactions?\\.|Mentions|ReceivedMessage|\\.components\\.(actionrow|buttons|utils))");

    private WarmUp() {}

    public static void run() {
        loadClasses(OF_INTERACTIONS);
        Request request = new Request(1, Place.ANYWHERE, 1, "en-US", "en-US", false);
        PuzzleView.draw(
                        new Opened(Puzzle.of(LocalDate.EPOCH), 0, Optional.empty()),
                        Optional.empty(),
                        new Tiles(),
                        Text.ENGLISH)
                .content();
        RandomGenerator random = new Random(1);
        for (boolean stars : List.of(false, true)) {
            Session game = Session.againstComputer(
                    request,
                    Setup.chosen(request, Mode.COMPUTER, Choices.ofStars(stars), Defaults.BUILT_IN),
                    0,
                    random);
            while (game.isLive()) {
                game = game.count(request.member(), String.valueOf(game.game().next()), Stream::empty, random);
                Draft board = SessionView.draw(game, Pings.NOBODY, new Tiles());
                board.asNew(new MessageCreateBuilder()::setContent)
                        .build()
                        .toData()
                        .toJson();
                board.asEdit(new MessageEditBuilder()::setContent)
                        .build()
                        .toData()
                        .toJson();
            }
        }
    }

    public static void loadClasses(Pattern names) {
        try {
            for (ClassPath.ClassInfo info :
                    ClassPath.from(WarmUp.class.getClassLoader()).getAllClasses()) {
                if (names.matcher(info.getName()).lookingAt()) {
                    // Asking for its methods makes Java verify the class, without running any of it.
                    var unused = info.load().getDeclaredMethods();
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
