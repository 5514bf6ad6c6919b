package twentyone.start;

import java.lang.reflect.InvocationTargetException;

/**
 * The jar's entry. It is compiled for Java 8, so that an old Java gets a sentence in place of a class-version error.
 */
final class JavaCheck {
    private JavaCheck() {}

    public static void main(String[] args) throws Throwable {
        String version = System.getProperty("java.specification.version").replaceFirst("^1\\.", "");
        if (Integer.parseInt(version) < 17) {
            System.err.println("twentyone needs Java 17 or later, and this is Java " + version + ".");
            System.exit(2);
        }
        try {
            Class.forName("twentyone.app.Main")
                    .getMethod("main", String[].class)
                    .invoke(null, (Object) args);
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
    }
}
