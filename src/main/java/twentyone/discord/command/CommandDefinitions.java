package twentyone.discord.command;

import com.google.common.base.Splitter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.interactions.IntegrationType;
import net.dv8tion.jda.api.interactions.InteractionContextType;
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
        Map<String, SlashCommandData> roots = new LinkedHashMap<>();
        for (Handler command : table.all(Handler.Kind.SLASH_COMMAND)) {
            List<String> words = Splitter.on(' ').splitToList(command.name());
            SlashCommandData root = roots.computeIfAbsent(words.get(0), CommandDefinitions::root);
            List<OptionData> options =
                    command.options().stream().map(CommandDefinitions::option).toList();
            if (words.size() == 1) {
                root.addOptions(options);
            } else {
                String key = HelpView.descriptionKey(command.name());
                root.addSubcommands(new SubcommandData(words.get(1), Text.ENGLISH.get(key))
                        .setDescriptionLocalizations(Translations.of(key))
                        .addOptions(options));
            }
        }
        return Stream.concat(
                        roots.values().stream(),
                        table.all(Handler.Kind.MENU).stream().map(menu -> Commands.user(menu.name())))
                .map(command -> forUsers && !command.getName().equals(AdminCommands.ROOT)
                        ? command.setIntegrationTypes(IntegrationType.ALL).setContexts(InteractionContextType.ALL)
                        : command)
                .toList();
    }

    private static SlashCommandData root(String name) {
        String key = HelpView.descriptionKey(name);
        SlashCommandData root =
                Commands.slash(name, Text.ENGLISH.get(key)).setDescriptionLocalizations(Translations.of(key));
        return name.equals(AdminCommands.ROOT)
                ? root.setContexts(InteractionContextType.GUILD)
                        .setDefaultPermissions(DefaultMemberPermissions.enabledFor(Permission.MANAGE_SERVER))
                : root;
    }

    private static OptionData option(CommandOption option) {
        String key = "option." + option.key();
        return option.limits()
                .apply(new OptionData(option.type(), option.name(), Text.ENGLISH.get(key))
                        .setDescriptionLocalizations(Translations.of(key)));
    }
}
