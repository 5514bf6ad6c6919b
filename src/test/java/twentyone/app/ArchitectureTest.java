package twentyone.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ArchitectureTest {
    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("twentyone");

    @ParameterizedTest
    @CsvSource({
        "game, session|store|discord|console|app",
        "session, store|discord|console|app",
        "text, discord|console|app",
        "store, app",
        "discord, app",
        "console, app"
    })
    void arrowsPointOneWay(String room, String users) {
        classes()
                .that()
                .resideInAPackage("twentyone." + room)
                .should()
                .onlyHaveDependentClassesThat()
                .resideInAPackage("twentyone.[" + room + "|" + users + "]")
                .check(SOURCE);
    }

    @ParameterizedTest
    @CsvSource({"discord, net.dv8tion..", "store, java.sql..", "store, org.flywaydb.."})
    void eachLibraryStaysInItsRoom(String room, String library) {
        noClasses()
                .that()
                .resideOutsideOfPackage("twentyone." + room)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(SOURCE);
    }

    @Test
    void theRulesNeedOnlyTheJdk() {
        classes()
                .that()
                .resideInAPackage("twentyone.game")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("twentyone.game", "java..", "org.jspecify..")
                .check(SOURCE);
    }
}
