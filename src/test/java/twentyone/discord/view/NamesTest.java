package twentyone.discord.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import twentyone.discord.connection.Name;
import twentyone.text.Text;

class NamesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        - ace -   | \\- ace -
        1. FC Fan | 1\\. FC Fan
        21.       | 21\\.
        * ace     | \\* ace
        R2-D2 v1. | R2-D2 v1.
        """)
    void aNameThatLooksLikeAListStaysText(String name, String written) {
        assertThat(new Names(Map.of(1L, name)).of(1, Text.ENGLISH)).isEqualTo(written);
    }

    @Test
    void aNameThatIsBlankOrAnothersGivesWayToTheUsername() {
        Names names = Names.of(List.of(
                new Name(1, "North", "first"),
                new Name(2, "north\u200b", "second"),
                new Name(3, "\u3164", "third"),
                new Name(4, "East", "fourth")));
        assertThat(names.found()).isEqualTo(Map.of(1L, "first", 2L, "second", 3L, "third", 4L, "East"));
    }
}
