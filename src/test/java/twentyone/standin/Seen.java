package twentyone.standin;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import net.dv8tion.jda.api.utils.data.DataArray;
import net.dv8tion.jda.api.utils.data.DataObject;

/**
 * A message as players see it.
 *
 * @param buttons the id of each button, by its label
 */
public record Seen(long id, String text, Map<String, String> buttons, List<Long> pings, boolean isPrivate) {
    static Seen of(long id, DataObject body) {
        MessageRules.check(body, false);
        String text = body.getString("content");
        DataObject allowed = body.getObject("allowed_mentions");
        List<Long> pings = allowed.optArray("users").orElseGet(DataArray::empty).stream(DataArray::getLong)
                .filter(user -> text.contains("<@" + user + ">"))
                .toList();
        return new Seen(id, text, buttons(body), pings, (body.getInt("flags", 0) & 64) != 0);
    }

    /** Without the marks that only set the direction of text. */
    @Override
    public String text() {
        return text.replaceAll("[\\u2068\\u2069]", "");
    }

    public List<String> labels() {
        return List.copyOf(buttons.keySet());
    }

    Seen madePrivate() {
        return new Seen(id, text, buttons, List.of(), true);
    }

    Seen edited(DataObject body) {
        MessageRules.check(body, true);
        return new Seen(id, body.getString("content", text), buttons(body), pings, isPrivate);
    }

    private static Map<String, String> buttons(DataObject body) {
        Map<String, String> buttons = new LinkedHashMap<>();
        MessageRules.buttons(body)
                .forEach(button -> buttons.put(button.getString("label"), button.getString("custom_id")));
        return buttons;
    }
}
