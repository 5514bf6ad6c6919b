package twentyone.discord.view;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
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
}
