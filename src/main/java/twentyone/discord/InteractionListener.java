package twentyone.discord;

import jakarta.inject.Inject;
import net.dv8tion.jda.api.events.interaction.command.SlashCommandInteractionEvent;
import net.dv8tion.jda.api.events.interaction.command.UserContextInteractionEvent;
import net.dv8tion.jda.api.events.interaction.component.ButtonInteractionEvent;
import net.dv8tion.jda.api.hooks.ListenerAdapter;
import twentyone.discord.command.CommandTable;

/** Where commands and taps come in. JDA calls it on the gateway's thread, so it only finds the handler. */
public final class InteractionListener extends ListenerAdapter {
    private final CommandTable table;
    private final Dispatcher dispatcher;

    @Inject
    InteractionListener(CommandTable table, Dispatcher dispatcher) {
        this.table = table;
        this.dispatcher = dispatcher;
    }

    @Override
    public void onSlashCommandInteraction(SlashCommandInteractionEvent event) {
        dispatcher.dispatch(event, table.forCommand(event.getFullCommandName()));
    }

    @Override
    public void onUserContextInteraction(UserContextInteractionEvent event) {
        dispatcher.dispatch(event, table.forCommand(event.getFullCommandName()));
    }

    @Override
    public void onButtonInteraction(ButtonInteractionEvent event) {
        dispatcher.dispatch(event, table.forButton(event.getComponentId()));
    }
}
