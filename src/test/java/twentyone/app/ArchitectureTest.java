package twentyone.app;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.library.dependencies.SliceAssignment;
import com.tngtech.archunit.library.dependencies.SliceIdentifier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import twentyone.session.Session;

class ArchitectureTest {
    private static final String INSIDE_DISCORD = "twentyone.discord.";

    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("twentyone");

    @ParameterizedTest
    @CsvSource({
        "game, session|puzzle|text|store|discord|console|app",
        "puzzle, text|store|discord|console|app",
        "session, puzzle|text|store|discord|console|app",
        "text, discord|console|app",
        "store, app",
        "discord, app",
        "console, app"
    })
    void arrowsPointOneWay(String room, String users) {
        classes()
                .that()
                .resideInAPackage("twentyone." + room + "..")
                .should()
                .onlyHaveDependentClassesThat()
                .resideInAPackage("twentyone.[" + room + "|" + users + "]..")
                .check(SOURCE);
    }

    @ParameterizedTest
    @CsvSource({
        "listener, command|delivery|view|runtime",
        "command, delivery|view|runtime",
        "upkeep, delivery|runtime",
        "delivery, view|runtime",
        "view, view",
        "runtime, runtime"
    })
    void insideDiscordToo(String room, String used) {
        noClasses()
                .that()
                .resideInAPackage(INSIDE_DISCORD + room)
                .should()
                .dependOnClassesThat(resideInAPackage("twentyone.discord..")
                        .and(resideOutsideOfPackage(INSIDE_DISCORD + "[" + room + "|" + used + "]")))
                .check(SOURCE);
    }

    @Test
    void noClassesOfDiscordFormACycle() {
        slices().assignedFrom(new SliceAssignment() {
                    @Override
                    public SliceIdentifier getIdentifierOf(JavaClass type) {
                        return type.getName().startsWith("twentyone.discord.")
                                ? SliceIdentifier.of(type.getName().replaceFirst("\\$.*", ""))
                                : SliceIdentifier.ignore();
                    }

                    @Override
                    public String getDescription() {
                        return "the source files of discord";
                    }
                })
                .should()
                .beFreeOfCycles()
                .check(SOURCE);
    }

    @ParameterizedTest
    @CsvSource({"discord, net.dv8tion..", "store, java.sql..", "store, org.flywaydb.."})
    void eachLibraryStaysInItsRoom(String room, String library) {
        noClasses()
                .that()
                .resideOutsideOfPackage("twentyone." + room + "..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(SOURCE);
    }

    @Test
    void oneClassUsesJdasInternals() {
        noClasses()
                .that()
                .doNotHaveSimpleName("ChannelRequests")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("net.dv8tion.jda.internal..")
                .check(SOURCE);
    }

    @Test
    void oneClassOfDiscordKnowsWhichMessageIsTheBoard() {
        noClasses()
                .that()
                .resideInAPackage("twentyone.discord..")
                .and()
                .doNotHaveSimpleName("BoardTracker")
                .should()
                .callMethod(Session.class, "board")
                .check(SOURCE);
    }

    @Test
    void theRulesNeedOnlyTheJdk() {
        classes()
                .that()
                .resideInAPackage("twentyone.game..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("twentyone.game..", "java..", "org.jspecify..")
                .check(SOURCE);
    }
}
