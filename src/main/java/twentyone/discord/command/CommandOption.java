package twentyone.discord.command;

import java.util.Arrays;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import net.dv8tion.jda.api.interactions.commands.Command;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.OptionData;
import twentyone.discord.view.LeaderboardView;
import twentyone.discord.view.OptionValues;
import twentyone.game.CallReader;
import twentyone.game.Level;
import twentyone.game.Mistakes;
import twentyone.game.Style;
import twentyone.settings.Bounds;
import twentyone.settings.Defaults;
import twentyone.text.Text;

/**
 * An option of a slash command.
 *
 * @param key names its description in the messages
 */
public record CommandOption(String name, String key, OptionType type, UnaryOperator<OptionData> limits) {
    static final CommandOption NUMBERS =
            of("numbers", OptionType.STRING, data -> data.setRequired(true).setMaxLength(CallReader.MAX_LENGTH));
    static final CommandOption RIVAL =
            new CommandOption("member", "rival", OptionType.USER, data -> data.setRequired(true));
    static final CommandOption MEMBER = of("member", OptionType.USER, data -> data.setRequired(true));
    static final CommandOption ANY_MEMBER = of("member", OptionType.USER, data -> data);
    static final CommandOption PERIOD = oneOf("period", (Object[]) LeaderboardView.Period.values());
    static final CommandOption POST = of("post", OptionType.BOOLEAN, data -> data.setRequired(true));
    static final CommandOption HOUR = number("hour", new Bounds(0, 23));
    static final CommandOption RESET = flag("reset");
    static final CommandOption SECONDS = number("seconds", Bounds.SECONDS);
    static final CommandOption FIRST = oneOf("first", "me", "computer");
    static final CommandOption LEVEL = oneOf("level", (Object[]) Level.values());

    static final CommandOption TARGET = number("target", Bounds.TARGET);
    static final CommandOption MAX = number("max", Bounds.MAX);
    static final CommandOption MISTAKES = oneOf("mistakes", (Object[]) Mistakes.values());
    static final CommandOption SURPRISE = flag("surprise");
    static final CommandOption SLOW = flag("slow");
    static final CommandOption STARS = flag("stars");
    static final CommandOption STYLE = oneOf("style", (Object[]) Style.values());
    static final CommandOption KNOCKOUT = flag("knockout");

    static final CommandOption LANGUAGE = of("language", OptionType.STRING, data -> {
        data.addChoices(choice(Defaults.AUTO));
        Translations.codes().forEach(code -> data.addChoice(Text.of(code).get("language.name"), code));
        return data;
    });

    /** A command's own options, and then the house rules that every kind of game takes. */
    static CommandOption[] withHouseRules(CommandOption... own) {
        return Stream.concat(Arrays.stream(own), Stream.of(TARGET, MAX, MISTAKES, SURPRISE))
                .toArray(CommandOption[]::new);
    }

    private static CommandOption of(String name, OptionType type, UnaryOperator<OptionData> limits) {
        return new CommandOption(name, name, type, limits);
    }

    private static CommandOption number(String name, Bounds bounds) {
        return of(name, OptionType.INTEGER, data -> data.setRequiredRange(bounds.least(), bounds.most()));
    }

    private static CommandOption flag(String name) {
        return of(name, OptionType.BOOLEAN, data -> data);
    }

    private static CommandOption oneOf(String name, Object... values) {
        return of(name, OptionType.STRING, data -> {
            Arrays.stream(values).forEach(value -> data.addChoices(choice(value)));
            return data;
        });
    }

    private static Command.Choice choice(Object value) {
        return new Command.Choice(OptionValues.shown(value, Text.ENGLISH), OptionValues.typed(value))
                .setNameLocalizations(Translations.of(OptionValues.key(value)));
    }
}
