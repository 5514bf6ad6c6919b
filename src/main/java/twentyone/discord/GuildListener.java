package twentyone.discord;

import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.LongConsumer;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.events.channel.ChannelDeleteEvent;
import net.dv8tion.jda.api.events.guild.GuildJoinEvent;
import net.dv8tion.jda.api.events.guild.GuildLeaveEvent;
import net.dv8tion.jda.api.events.guild.UnavailableGuildLeaveEvent;
import net.dv8tion.jda.api.events.session.ReadyEvent;
import net.dv8tion.jda.api.events.session.SessionRecreateEvent;
import net.dv8tion.jda.api.hooks.ListenerAdapter;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import twentyone.discord.connection.Gateway;
import twentyone.discord.daily.DailyPoster;
import twentyone.discord.delivery.BotRoute;
import twentyone.discord.runtime.Backlog;
import twentyone.discord.runtime.Lanes;
import twentyone.discord.runtime.Ticker;
import twentyone.privacy.Privacy;
import twentyone.service.DeadlineService;
import twentyone.service.SessionStore;
import twentyone.session.DiscordTime;
import twentyone.session.Place;

/** Listens for deleted channels, and for servers that add or remove the bot. */
@Singleton
final class GuildListener extends ListenerAdapter {
    private static final Logger LOG = LoggerFactory.getLogger(GuildListener.class);

    private final DeadlineService deadlines;
    private final SessionStore sessions;
    private final Privacy privacy;
    private final Gateway gateway;
    private final Lanes lanes;
    private final BotRoute channels;
    private final DailyPoster poster;
    private final Backlog backlog;
    private final DiscordTime time;
    /** The shards that may have missed a server adding or removing the bot. */
    private final Set<Integer> unchecked = ConcurrentHashMap.newKeySet();

    @Inject
    GuildListener(
            DeadlineService deadlines,
            SessionStore sessions,
            Privacy privacy,
            Gateway gateway,
            Lanes lanes,
            BotRoute channels,
            DailyPoster poster,
            Backlog backlog,
            DiscordTime time) {
        this.time = time;
        this.deadlines = deadlines;
        this.sessions = sessions;
        this.privacy = privacy;
        this.gateway = gateway;
        this.lanes = lanes;
        this.channels = channels;
        this.poster = poster;
        this.backlog = backlog;
    }

    @Override
    public void onChannelDelete(ChannelDeleteEvent event) {
        Guild server = event.getGuild();
        Place deleted = new Place(server.getIdLong(), event.getChannel().getIdLong());
        lanes.runInBackground(deleted, () -> {
            deadlines.close(deleted);
            poster.channelIsGone(deleted);
            // Discord sends no event for the threads of a deleted channel. They have left JDA's cache, but so have
            // archived ones, so ask Discord.
            sessions.livePlaces(deleted.server()).stream()
                    .filter(place -> server.getGuildChannelById(place.channel()) == null)
                    .forEach(place -> backlog.track(channels.isShut(place)));
        });
    }

    @Override
    public void onGuildLeave(GuildLeaveEvent event) {
        LOG.info("Server {} has removed the bot", event.getGuild().getIdLong());
        note(event.getGuild().getIdLong(), privacy::removedFrom);
    }

    @Override
    public void onGuildJoin(GuildJoinEvent event) {
        LOG.info("Server {} has added the bot", event.getGuild().getIdLong());
        note(event.getGuild().getIdLong(), privacy::addedTo);
    }

    @Override
    public void onUnavailableGuildLeave(UnavailableGuildLeaveEvent event) {
        note(event.getGuildIdLong(), privacy::removedFrom);
    }

    @Override
    public void onSessionRecreate(SessionRecreateEvent event) {
        unchecked.add(event.getJDA().getShardInfo().getShardId());
    }

    @Override
    public void onReady(ReadyEvent event) {
        unchecked.add(event.getJDA().getShardInfo().getShardId());
    }

    /** Keeps catching up on the servers that have added or removed the bot without an event. */
    void start(Ticker ticker) {
        ticker.every(Duration.ofSeconds(2), "servers", this::catchUp);
    }

    void catchUp() {
        Set<Integer> shards = Set.copyOf(unchecked);
        if (!shards.isEmpty() && time.known().isPresent()) {
            lanes.runInBackground(Place.ANYWHERE, () -> {
                privacy.reconcile(
                        server -> shards.contains(gateway.shardOf(server)) && gateway.serves(server), gateway::isIn);
                lanes.afterCommit(() -> unchecked.removeAll(shards));
            });
        }
    }

    private void note(long server, LongConsumer change) {
        backlog.track(lanes.run(new Place(server, 0), () -> change.accept(server))
                .whenComplete((done, failure) -> {
                    if (failure != null) {
                        unchecked.add(gateway.shardOf(server));
                    }
                }));
    }
}
