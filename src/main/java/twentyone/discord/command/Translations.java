package twentyone.discord.command;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.dv8tion.jda.api.interactions.DiscordLocale;
import twentyone.text.Text;

/** Matches Discord's locales with the shipped languages. Adding a language takes a file and no code. */
public final class Translations {
    private Translations() {}

    public static List<String> codes() {
        return locales().map(locale -> text(locale).code()).distinct().toList();
    }

    /** A message's translations, for each of Discord's locales in which it differs from English. */
    static Map<DiscordLocale, String> of(String key) {
        return locales()
                .filter(locale -> !text(locale).get(key).equals(Text.ENGLISH.get(key)))
                .collect(Collectors.toMap(
                        locale -> locale, locale -> text(locale).get(key)));
    }

    private static Stream<DiscordLocale> locales() {
        return Arrays.stream(DiscordLocale.values()).filter(locale -> locale != DiscordLocale.UNKNOWN);
    }

    private static Text text(DiscordLocale locale) {
        return Text.of(locale.getLocale());
    }
}
