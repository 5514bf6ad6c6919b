package twentyone.discord;

import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import net.dv8tion.jda.api.utils.data.DataObject;

record Button(ButtonStyle style, ButtonId id, String label) {
    private static final int COMPONENT_TYPE = 2;

    DataObject toData() {
        return DataObject.empty()
                .put("type", COMPONENT_TYPE)
                .put("style", style.getKey())
                .put("custom_id", id.toString())
                .put("label", label);
    }
}
