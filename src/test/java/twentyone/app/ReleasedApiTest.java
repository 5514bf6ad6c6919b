package twentyone.app;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.reflect.TypeToken;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Java that was written against a release must still compile. A release adds its {@code target/api.txt} to the lists. */
class ReleasedApiTest {
    private static final String TO_IMPLEMENT = " must implement ";

    private static final List<String> NOW = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests()).importPackages("twentyone").stream()
                    .filter(type -> !type.getName().contains(".internal."))
                    .<Class<?>>map(JavaClass::reflect)
                    .filter(ReleasedApiTest::isExported)
                    .flatMap(ReleasedApiTest::signatures)
                    .sorted()
                    .toList();

    static List<Path> releases() throws IOException {
        try (Stream<Path> lists = Files.list(Path.of("src/test/resources/released-api"))) {
            return lists.toList();
        }
    }

    @BeforeAll
    static void writeTodaysList() throws IOException {
        Files.write(Path.of("target/api.txt"), NOW);
    }

    @ParameterizedTest
    @MethodSource("releases")
    void nothingIsGone(Path release) throws IOException {
        assertThat(Files.readAllLines(release).stream()
                        .filter(signature -> !signature.contains(TO_IMPLEMENT) && !NOW.contains(signature)))
                .as("released, and now gone")
                .isEmpty();
    }

    @ParameterizedTest
    @MethodSource("releases")
    void noInterfaceAsksForMore(Path release) throws IOException {
        List<String> then = Files.readAllLines(release);
        assertThat(NOW.stream()
                        .filter(signature -> signature.contains(TO_IMPLEMENT) && !then.contains(signature))
                        .filter(signature -> then.contains(signature.substring(0, signature.indexOf(' ')))))
                .as("new abstract methods; give them a default")
                .isEmpty();
    }

    private static boolean isExported(Class<?> type) {
        return Modifier.isPublic(type.getModifiers())
                && (type.getEnclosingClass() == null || isExported(type.getEnclosingClass()));
    }

    private static Stream<String> signatures(Class<?> type) {
        Stream<String> supertypes = TypeToken.of(type).getTypes().rawTypes().stream()
                .filter(parent -> parent != type && !parent.getName().matches("java\\.lang\\.(Object|constant.*)"))
                .map(parent -> " is a " + parent.getName());
        Stream<String> members = Stream.<Member[]>of(
                        type.getDeclaredConstructors(), type.getDeclaredMethods(), type.getDeclaredFields())
                .flatMap(Arrays::stream)
                .filter(member -> (member.getModifiers() & (Modifier.PUBLIC | Modifier.PROTECTED)) != 0)
                .filter(member -> !member.isSynthetic())
                .map(member -> " has " + describe(member));
        Stream<String> duties = Arrays.stream(type.getMethods())
                .filter(method -> Modifier.isAbstract(method.getModifiers()))
                .map(method -> TO_IMPLEMENT + describe(method));
        return Stream.of(Stream.of(""), supertypes, members, duties)
                .flatMap(Function.identity())
                .map(fact -> type.getName() + fact);
    }

    private static String describe(Member member) {
        String scope = Modifier.isStatic(member.getModifiers()) ? "static " : "";
        if (member instanceof Field field) {
            return scope + field.getGenericType().getTypeName() + " " + field.getName();
        }
        Executable code = (Executable) member;
        String name = code instanceof Method method
                ? method.getGenericReturnType().getTypeName() + " " + method.getName()
                : "new";
        return scope + name + "(" + names(code.getGenericParameterTypes()) + ")"
                + (code.getExceptionTypes().length == 0 ? "" : " throws " + names(code.getExceptionTypes()));
    }

    private static String names(Type[] types) {
        return Arrays.stream(types).map(Type::getTypeName).collect(joining(", "));
    }
}
