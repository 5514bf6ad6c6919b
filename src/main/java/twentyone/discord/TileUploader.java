package twentyone.discord;

import static java.util.stream.Collectors.toMap;

import com.google.common.io.Resources;
import jakarta.inject.Inject;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.RejectedExecutionException;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.entities.Icon;
import net.dv8tion.jda.api.entities.emoji.ApplicationEmoji;
import net.dv8tion.jda.api.exceptions.ErrorResponseException;
import net.dv8tion.jda.api.exceptions.ParsingException;
import net.dv8tion.jda.api.utils.data.DataArray;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import twentyone.discord.connection.DiscordApi;
import twentyone.discord.connection.Gateway;
import twentyone.discord.runtime.Failures;
import twentyone.discord.runtime.Threads;
import twentyone.discord.runtime.Ticker;
import twentyone.discord.view.Tiles;
import twentyone.setup.SetupException;

/** Sees that the application has the {@link Tiles} as emojis. It never deletes or changes an emoji. */
public record TileUploader(Tiles tiles, Gateway gateway) {
    private static final Logger LOG = LoggerFactory.getLogger(TileUploader.class);

    @Inject
    public TileUploader {}

    /** For {@code doctor}. Missing tiles are no fault, because the bot works without them. */
    public static String report(DiscordApi api) {
        try {
            long there = api.get("applications/" + api.installs().application() + "/emojis").getArray("items").stream(
                            DataArray::getObject)
                    .filter(emoji -> Tiles.NAMES.contains(emoji.getString("name")))
                    .count();
            return there + " of " + Tiles.NAMES.size() + " are uploaded"
                    + (there < Tiles.NAMES.size()
                            ? ". The bot uploads the rest when it starts, and until then draws a board as text if it lacks a tile."
                            : "");
        } catch (SetupException refused) {
            return "Discord does not list them, so boards are drawn as text";
        }
    }

    /** The process with shard 0 uploads what is missing, in the background. The others keep looking for its results. */
    void start(Ticker ticker) {
        Threads.start("tiles", () -> {
            try {
                JDA jda = gateway.awaitLogin();
                if (gateway.hasFirstShard()) {
                    uploadMissing(jda);
                }
            } catch (RejectedExecutionException | CancellationException stopping) {
                return;
            }
            if (!tiles.isComplete()) {
                ticker.every(Duration.ofSeconds(30), "tiles", this::lookUpIfMissing);
            }
        });
    }

    void lookUpIfMissing() {
        if (tiles.isComplete()) {
            return;
        }
        gateway.awaitLogin()
                .retrieveApplicationEmojis()
                .queue(
                        emojis -> tiles.learn(idsOf(emojis)),
                        failure -> LOG.debug("The tiles could not be listed: {}", Failures.describe(failure)));
    }

    /** Gives up at the second failure, unless the tile turns out to be there: in a deploy, two processes upload at once. */
    private void uploadMissing(JDA jda) throws InterruptedException {
        Map<String, String> ids = new HashMap<>();
        boolean hasFailed = false;
        while (!tiles.isComplete()) {
            try {
                int known = ids.size();
                ids.putAll(idsOf(jda.retrieveApplicationEmojis().complete()));
                hasFailed = hasFailed && ids.size() == known;
                for (String name : Tiles.NAMES) {
                    if (!ids.containsKey(name)) {
                        tiles.learn(ids);
                        Icon image = Icon.from(Resources.toByteArray(Tiles.image(name)), Icon.IconType.PNG);
                        ids.put(
                                name,
                                jda.createApplicationEmoji(name, image)
                                        .complete()
                                        .getId());
                    }
                }
                tiles.learn(ids);
            } catch (IOException | ErrorResponseException | ParsingException e) {
                if (hasFailed) {
                    LOG.warn(
                            "The tiles could not be uploaded: {}. Boards that lack one are drawn as text, and the next start tries again.",
                            Failures.describe(e));
                    return;
                }
                hasFailed = true;
                Thread.sleep(1000);
            }
        }
    }

    private static Map<String, String> idsOf(List<ApplicationEmoji> emojis) {
        return emojis.stream()
                .collect(toMap(ApplicationEmoji::getName, ApplicationEmoji::getId, (first, twin) -> first));
    }
}
