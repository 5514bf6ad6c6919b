package twentyone.standin;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.dv8tion.jda.api.utils.data.DataArray;
import net.dv8tion.jda.api.utils.data.DataObject;

/** What Discord demands of a message, and what this bot promises of each. A breach is an {@link AssertionError}. */
final class MessageRules {
    private static final int ROW = 1;
    private static final int BUTTON = 2;

    private MessageRules() {}

    static void check(DataObject message, boolean isEdit) {
        if (!isEdit || message.hasKey("content")) {
            assertThat(message.getString("content", "")).as("content").hasSizeBetween(1, 2000);
        }
        assertThat(message.getString("nonce", "")).as("nonce").hasSizeLessThanOrEqualTo(25);
        assertThat(message.getObject("allowed_mentions").getArray("parse").toList())
                .as("mentions that ping without being named")
                .isEmpty();
        assertThat(components(message)).as("rows").hasSizeLessThanOrEqualTo(5).allSatisfy(MessageRules::checkRow);
        assertThat(buttons(message).stream().map(button -> button.getString("custom_id")))
                .doesNotHaveDuplicates();
    }

    static List<DataObject> buttons(DataObject message) {
        return components(message).stream()
                .flatMap(row -> components(row).stream())
                .toList();
    }

    private static void checkRow(DataObject row) {
        assertThat(row.getInt("type")).as("a row's type").isEqualTo(ROW);
        assertThat(components(row)).as("buttons in a row").hasSizeBetween(1, 5).allSatisfy(button -> {
            assertThat(button.getInt("type")).as("a button's type").isEqualTo(BUTTON);
            assertThat(button.getInt("style")).as("style").isBetween(1, 4);
            assertThat(button.getString("label")).as("label").hasSizeBetween(1, 80);
            assertThat(button.getString("custom_id")).as("custom_id").hasSizeBetween(1, 100);
        });
    }

    private static List<DataObject> components(DataObject parent) {
        return parent.getArray("components").stream(DataArray::getObject).toList();
    }
}
