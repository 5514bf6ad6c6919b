package twentyone.discord;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.dv8tion.jda.api.interactions.DiscordLocale;
import twentyone.text.Text;

/** The languages that are shipped. They are found rather than listed, so that a new one is a file and no code. */
public final class Languages {
    private Languages() {}

    /** Discord's code for each of them. */
    public static List<String> codes() {
        return locales().map(locale -> text(locale).code()).distinct().toList();
    }

    /** A message in every one of Discord's locales that does not fall back to English. */
    static Map<DiscordLocale, String> translations(String key) {
        return locales()
                .filter(locale -> !text(locale).code().equals(Text.ENGLISH.code()))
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
