package twentyone.discord;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.StringJoiner;
import net.dv8tion.jda.api.utils.data.DataArray;
import net.dv8tion.jda.api.utils.data.DataObject;

/** A message in the making. It is plain content, which needs no permission beyond sending, and can ping. */
final class Draft {
    private static final int ROW_TYPE = 1;

    private final StringJoiner lines = new StringJoiner("\n");
    private final DataArray rows = DataArray.empty();

    /** An edit that takes a message's buttons away and leaves its text. */
    static DataObject withoutButtons() {
        return new Draft().build(List.of()).remove("content");
    }

    Draft line(String line) {
        lines.add(line);
        return this;
    }

    /** Set off by an empty line, unless it is empty itself. */
    Draft paragraph(String text) {
        return text.isEmpty() ? this : line("").line(text);
    }

    Draft smallPrint(String line) {
        return line("-# " + line);
    }

    Draft row(List<Button> buttons) {
        if (!buttons.isEmpty()) {
            DataArray row = DataArray.empty();
            buttons.forEach(button -> row.add(button.toData()));
            rows.add(DataObject.empty().put("type", ROW_TYPE).put("components", row));
        }
        return this;
    }

    /** Every message is built here, so none can ping anyone but the members it names for that. */
    DataObject build(List<Long> pings) {
        DataObject allowed =
                DataObject.empty().put("parse", List.of()).put("users", Lists.transform(pings, String::valueOf));
        return DataObject.empty()
                .put("content", lines.toString())
                .put("components", rows)
                .put("allowed_mentions", allowed);
    }
}
