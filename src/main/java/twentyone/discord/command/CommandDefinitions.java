package twentyone.discord.command;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.interactions.IntegrationType;
import net.dv8tion.jda.api.interactions.InteractionContextType;
import net.dv8tion.jda.api.interactions.commands.Command;
import net.dv8tion.jda.api.interactions.commands.DefaultMemberPermissions;
import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import net.dv8tion.jda.api.interactions.commands.build.Commands;
import net.dv8tion.jda.api.interactions.commands.build.OptionData;
import net.dv8tion.jda.api.interactions.commands.build.SlashCommandData;
import net.dv8tion.jda.api.interactions.commands.build.SubcommandData;
import twentyone.discord.view.HelpView;
import twentyone.text.Text;

/** The commands in the form that Discord registers. */
final class CommandDefinitions {
    private CommandDefinitions() {}

    static List<CommandData> of(CommandTable table, boolean forUsers) {
        Map<TopCommand, CommandData> definitions = new EnumMap<>(TopCommand.class);
        for (Handler command : table.commands()) {
            if (definitions.computeIfAbsent(TopCommand.of(command.name()), top -> define(top, forUsers))
                            instanceof SlashCommandData slash
                    && slash.getType() == Command.Type.SLASH) {
                add(command, slash);
            }
        }
        return List.copyOf(definitions.values());
    }

    private static CommandData define(TopCommand top, boolean forUsers) {
        String key = HelpView.descriptionKey(top.title);
        CommandData command = top.type == Command.Type.USER
                ? Commands.user(top.title)
                : Commands.slash(top.title, Text.ENGLISH.get(key)).setDescriptionLocalizations(Translations.of(key));
        if (top == TopCommand.ADMIN) {
            return command.setContexts(InteractionContextType.GUILD)
                    .setDefaultPermissions(DefaultMemberPermissions.enabledFor(Permission.MANAGE_SERVER));
        }
        return forUsers
                ? command.setIntegrationTypes(IntegrationType.ALL).setContexts(InteractionContextType.ALL)
                : command;
    }

    private static void add(Handler command, SlashCommandData top) {
        List<OptionData> options =
                command.options().stream().map(CommandDefinitions::option).toList();
        String subcommand = command.name().substring(top.getName().length()).strip();
        String key = HelpView.descriptionKey(command.name());
        if (subcommand.isEmpty()) {
            top.addOptions(options);
        } else {
            top.addSubcommands(new SubcommandData(subcommand, Text.ENGLISH.get(key))
                    .setDescriptionLocalizations(Translations.of(key))
                    .addOptions(options));
        }
    }

    private static OptionData option(CommandOption option) {
        String key = "option." + option.key();
        return option.limits()
                .apply(new OptionData(option.type(), option.name(), Text.ENGLISH.get(key))
                        .setDescriptionLocalizations(Translations.of(key)));
    }
}
