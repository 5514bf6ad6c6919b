package twentyone.discord;

import com.google.common.base.Splitter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.interactions.InteractionContextType;
import net.dv8tion.jda.api.interactions.commands.DefaultMemberPermissions;
import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import net.dv8tion.jda.api.interactions.commands.build.Commands;
import net.dv8tion.jda.api.interactions.commands.build.OptionData;
import net.dv8tion.jda.api.interactions.commands.build.SlashCommandData;
import net.dv8tion.jda.api.interactions.commands.build.SubcommandData;
import twentyone.text.Text;

/** The commands in the form that Discord registers. */
final class CommandDefinitions {
    private CommandDefinitions() {}

    static List<CommandData> of(Routes routes) {
        Map<String, SlashCommandData> roots = new LinkedHashMap<>();
        for (Routes.Command command : routes.slashCommands()) {
            List<String> words = Splitter.on(' ').splitToList(command.name());
            SlashCommandData root = roots.computeIfAbsent(words.get(0), CommandDefinitions::root);
            List<OptionData> options =
                    command.options().stream().map(CommandDefinitions::option).toList();
            if (words.size() == 1) {
                root.addOptions(options);
            } else {
                String key = key(command.name());
                root.addSubcommands(new SubcommandData(words.get(1), Text.ENGLISH.get(key))
                        .setDescriptionLocalizations(Languages.translations(key))
                        .addOptions(options));
            }
        }
        return Stream.concat(roots.values().stream(), Stream.of(Commands.user(Routes.CHALLENGE_MENU)))
                .toList();
    }

    /** The key of a command's description. */
    static String key(String name) {
        return "command." + name.replace(' ', '.');
    }

    private static SlashCommandData root(String name) {
        SlashCommandData root = Commands.slash(name, Text.ENGLISH.get(key(name)))
                .setDescriptionLocalizations(Languages.translations(key(name)));
        return name.equals(Routes.ADMIN)
                ? root.setContexts(InteractionContextType.GUILD)
                        .setDefaultPermissions(DefaultMemberPermissions.enabledFor(Permission.MANAGE_SERVER))
                : root;
    }

    private static OptionData option(Option option) {
        String key = "option." + option.key();
        return option.limits()
                .apply(new OptionData(option.type(), option.name(), Text.ENGLISH.get(key))
                        .setDescriptionLocalizations(Languages.translations(key)));
    }
}
