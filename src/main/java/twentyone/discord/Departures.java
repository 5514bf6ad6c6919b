package twentyone.discord;

import jakarta.inject.Inject;
import net.dv8tion.jda.api.entities.Guild;
import net.dv8tion.jda.api.events.channel.ChannelDeleteEvent;
import net.dv8tion.jda.api.events.guild.GuildLeaveEvent;
import net.dv8tion.jda.api.hooks.ListenerAdapter;
import twentyone.session.Place;
import twentyone.session.Upkeep;

/** Closes the games of channels and servers that are gone. Any that it misses end when their time runs out. */
final class Departures extends ListenerAdapter {
    private final Upkeep upkeep;
    private final Lanes lanes;
    private final ChannelMessages messages;
    private final Backlog backlog;

    @Inject
    Departures(Upkeep upkeep, Lanes lanes, ChannelMessages messages, Backlog backlog) {
        this.upkeep = upkeep;
        this.lanes = lanes;
        this.messages = messages;
        this.backlog = backlog;
    }

    @Override
    public void onChannelDelete(ChannelDeleteEvent event) {
        Guild server = event.getGuild();
        Place deleted = new Place(server.getIdLong(), event.getChannel().getIdLong());
        backlog.track(lanes.run(deleted, () -> {
            upkeep.close(deleted);
            // Its threads went without a word. They have left JDA's cache, but so have archived ones, so ask.
            upkeep.livePlaces(deleted.server()).stream()
                    .filter(place -> server.getGuildChannelById(place.channel()) == null)
                    .forEach(messages::probe);
        }));
    }

    @Override
    public void onGuildLeave(GuildLeaveEvent event) {
        long server = event.getGuild().getIdLong();
        backlog.track(
                lanes.run(new Place(server, 0), () -> upkeep.livePlaces(server).forEach(upkeep::close)));
    }
}
