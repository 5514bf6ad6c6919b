package twentyone.game;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import twentyone.game.Reading.Legal;
import twentyone.game.Reading.NoCall;
import twentyone.game.Reading.Wrong;

class CallReaderTest {
    private static Reading read(int next, String typed) {
        return CallReader.read(typed, LevelTest.at(Rules.PLAIN, next - 1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            5  | 5                  | 1
            5  | '  5   6 7 '       | 3
            5  | 5,6,7              | 3
            5  | 5. 6. 7.           | 3
            5  | 5.6                | 2
            5  | 5 6 7!             | 3
            5  | 5 6 7 🎉🎉         | 3
            5  | 5 6 :D             | 2
            5  | 5 6 7~ ^^          | 3
            5  | 5-7                | 3
            5  | 5 – 7              | 3
            5  | 5〜7               | 3
            5  | 5ー7               | 3
            5  | ５ｰ７              | 3
            5  | 5ㅡ6               | 2
            5  | 5·6·7              | 3
            5  | 「5・6」           | 2
            5  | 5؛ 6               | 2
            5  | 5 to 7             | 3
            5  | 5… 6… 7…           | 3
            5  | 5/6/7              | 3
            5  | (5 6 7)            | 3
            5  | 5 6 :)             | 2
            5  | **5** **6**        | 2
            5  | ⑤ ⑥                | 2
            5  | 5-6-7              | 3
            5  | 5, 6 and 7         | 3
            5  | Five six SEVEN     | 3
            5  | five-seven         | 3
            5  | ５　６             | 2
            5  | ٥ ٦                | 2
            5  | 5、6。             | 2
            5  | 5️⃣ 6️⃣              | 2
            5  | **5 6**            | 2
            5  | numbers: 5 6       | 2
            5  | /count numbers:5 6 | 2
            20 | twenty twenty-one  | 2
            20 | twenty twenty one  | 2
            12 | 12                 | 1
            2  | 2                  | 1
            """)
    void readsCalls(int next, String typed, int amount) {
        assertThat(read(next, typed)).isEqualTo(new Legal(amount));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            5 | 567                  | MISSING_SPACES
            5 | 56 7                 | MISSING_SPACES
            9 | 91011                | MISSING_SPACES
            1 | 12                   | MISSING_SPACES
            5 | hello                | NO_NUMBER
            5 | ''                   | NO_NUMBER
            5 | @everyone            | NO_NUMBER
            5 | 5 6 banana           | UNREADABLE
            5 | 5 to                 | UNREADABLE
            5 | 5-                   | UNREADABLE
            5 | <@5>                 | UNREADABLE
            5 | -5                   | NOT_COUNTING
            5 | 5 −6                 | NOT_COUNTING
            5 | 0                    | NOT_COUNTING
            5 | 5.5                  | NOT_COUNTING
            5 | 1,005                | NOT_COUNTING
            5 | 5 6 :3               | UNREADABLE
            5 | 6-1                  | UNREADABLE
            5 | 7 - 5                | UNREADABLE
            5 | 10-3-2               | UNREADABLE
            5 | 10 / 2               | UNREADABLE
            5 | 5 * 1                | UNREADABLE
            5 | 5*6                  | UNREADABLE
            5 | 5+6                  | UNREADABLE
            5 | 2^3                  | UNREADABLE
            5 | 5²                   | UNREADABLE
            4 | 2²                   | UNREADABLE
            5 | 5 6 (2)              | UNREADABLE
            5 | 5 6 (7)              | UNREADABLE
            5 | 5 6 8)               | UNREADABLE
            6 | 6 7 8)               | UNREADABLE
            5 | 5 6 :7               | UNREADABLE
            5 | 5 7 🎉               | UNREADABLE
            1 | 1 2 ;3               | UNREADABLE
            5 | 5/7                  | UNREADABLE
            5 | 7!                   | UNREADABLE
            5 | 55                   | ABOVE_TARGET
            5 | 1000                 | ABOVE_TARGET
            5 | 1001                 | NOT_COUNTING
            5 | 99999999999999999999 | NOT_COUNTING
            5 | 1-999999999          | NOT_COUNTING
            5 | 1 2                  | ALREADY_SAID
            1 | 2                    | AMOUNT
            1 | three                | AMOUNT
            """)
    void doubtfulTextIsNoCall(int next, String typed, NoCall cause) {
        assertThat(read(next, typed)).isEqualTo(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            5  | 5 7      | SKIPPED      | 6
            5  | 6 7      | SKIPPED      | 5
            5  | 21       | SKIPPED      | 5
            1  | 4        | SKIPPED      | 1
            2  | 3        | SKIPPED      | 2
            5  | 6 5      | OUT_OF_ORDER | 5
            5  | 5 5      | REPEATED     | 5
            5  | 4 5      | ALREADY_SAID | 4
            5  | 5 6 7 8  | TOO_MANY     | 3
            5  | 5-8      | TOO_MANY     | 3
            20 | 20 21 22 | PAST_TARGET  | 21
            """)
    void namesWhatIsWrong(int next, String typed, Exit exit, int number) {
        assertThat(read(next, typed))
                .isInstanceOfSatisfying(
                        Wrong.class,
                        wrong -> assertThat(List.of(wrong.exit(), wrong.number()))
                                .containsExactly(exit, number));
    }

    @Test
    void aWrongCallKeepsItsFirstNumbers() {
        assertThat(read(4, "six")).isEqualTo(new Wrong(Exit.SKIPPED, 4, List.of(6)));
        assertThat(((Wrong) read(4, "4-900")).said()).startsWith(4, 5).hasSize(11);
    }

    @Test
    void readsAHundredCharactersAndNoMore() {
        assertThat(read(5, "5" + " ".repeat(99))).isEqualTo(new Legal(1));
        assertThat(read(5, "5" + " ".repeat(100))).isEqualTo(NoCall.TOO_LONG);
    }

    @Test
    void everyLegalCallSurvivesAnySeparatorAndScript() {
        Random random = new Random(1);
        List<String> separators = List.of(" ", ",", ", ", ". ", " and ", "\u00a0", "\u200e ", "\t", ";", " & ", "-");
        List<Character> zeros = List.of('0', '０', '٠', '०');
        for (int i = 0; i < 3000; i++) {
            Call call = new Call(0, 1 + random.nextInt(19), 1 + random.nextInt(3));
            char zero = zeros.get(random.nextInt(zeros.size()));
            String digits = call.numbers()
                    .chars()
                    .mapToObj(c -> Character.toString(c == ' ' ? c : c - '0' + zero))
                    .collect(joining());
            String typed = digits.replace(" ", separators.get(random.nextInt(separators.size())));
            assertThat(read(call.first(), typed)).as(typed).isEqualTo(new Legal(call.amount()));
        }
    }

    @Test
    void noiseIsOnlyEverPlayedWhenItHoldsTheNextNumber() {
        Random random = new Random(2);
        List<String> pieces =
                List.of("5", "6", "7", "0", "12", " ", "-", ".", ",", "to", "x", "$", "\\", "💣", "\ud800");
        for (int i = 0; i < 20_000; i++) {
            String typed = random.ints(random.nextInt(7), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(joining());
            if (read(5, typed) instanceof Legal legal) {
                assertThat(typed)
                        .contains("5", Integer.toString(4 + legal.amount()))
                        .doesNotContain("x", "12");
            }
        }
    }
}
