package twentyone.db;

import static java.util.Objects.requireNonNullElse;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import okhttp3.HttpUrl;
import org.postgresql.PGProperty;
import twentyone.setup.SetupException;

/**
 * Reads the parameters of a PostgreSQL URL. Unknown ones are ignored, but never one that may be asking for security.
 */
final class PostgresParameters {
    private static final Pattern SECURITY =
            Pattern.compile("(?i)ssl|tls|cert|crypt|secur|trust|verif|auth|gss|krb|kerberos|scram|binding");

    /** A parameter that has ended up inside the path or another value, because the wrong character came before it. */
    private static final Pattern MISPLACED = Pattern.compile("(?i)[?&;, ]((?:ssl|tls)[\\w-]*)=");

    private static final List<String> ENCRYPTED = List.of("require", "verify-ca", "verify-full");
    private static final List<String> OPTIONAL = List.of("disable", "allow", "prefer");

    private PostgresParameters() {}

    static Map<PGProperty, String> of(HttpUrl url) {
        Matcher misplaced = MISPLACED.matcher(
                url.pathSegments() + String.valueOf(url.query()).replace('&', '\n'));
        if (misplaced.find()) {
            throw refuse(
                    misplaced.group(1),
                    "is in the wrong place",
                    "Put ? before the first parameter, and & before each other one.");
        }
        Map<PGProperty, String> parameters = new EnumMap<>(PGProperty.class);
        for (int i = 0; i < url.querySize(); i++) {
            String name = url.queryParameterName(i);
            String value = requireNonNullElse(url.queryParameterValue(i), "");
            PGProperty exact = PGProperty.forName(name);
            if (SECURITY.matcher(name).find()) {
                PGProperty property = inAnySpelling(name);
                String read = property == PGProperty.SSL || property == PGProperty.SSL_MODE
                        ? value.toLowerCase(Locale.ROOT).replace('_', '-')
                        : value;
                if (!parameters.computeIfAbsent(property, unused -> read).equals(read)) {
                    throw refuse(name, "is given twice", "Keep only one of them.");
                }
            } else if (exact != null) {
                parameters.put(exact, value);
            }
        }
        sslMode(parameters).ifPresent(mode -> parameters.put(PGProperty.SSL_MODE, mode));
        parameters.remove(PGProperty.SSL);
        return parameters;
    }

    static List<String> ignored(HttpUrl url) {
        return url.queryParameterNames().stream()
                .filter(name -> !name.isEmpty()
                        && PGProperty.forName(name) == null
                        && !SECURITY.matcher(name).find())
                .map(name -> name.replaceAll("\\p{Cntrl}", " "))
                .toList();
    }

    private static PGProperty inAnySpelling(String name) {
        return Arrays.stream(PGProperty.values())
                .filter(property -> property.getName().equalsIgnoreCase(name.replaceAll("[-_ ]", "")))
                .findFirst()
                .orElseThrow(() ->
                        refuse(name, "is not supported", "For a secure connection, use sslmode=verify-full instead."));
    }

    /** Combines {@code sslmode}, {@code ssl} and {@code sslrootcert}, of which the driver would ignore some. */
    private static Optional<String> sslMode(Map<PGProperty, String> parameters) {
        String mode = parameters.get(PGProperty.SSL_MODE);
        if (mode != null && !ENCRYPTED.contains(mode) && !OPTIONAL.contains(mode)) {
            throw refuse(
                    "sslmode", "has an unknown value", "Make it verify-full, verify-ca, require, prefer or disable.");
        }
        String ssl = parameters.getOrDefault(PGProperty.SSL, "false");
        boolean asksForSsl = !ssl.matches("false|no|off|0") && !OPTIONAL.contains(ssl);
        if (asksForSsl
                && (!(ssl.matches("|true|yes|on|1") || ENCRYPTED.contains(ssl))
                        || (mode != null && OPTIONAL.contains(mode)))) {
            throw refuse("ssl", "has an unknown value, or contradicts sslmode", "Use sslmode=verify-full alone.");
        }
        if (asksForSsl && mode == null) {
            mode = ENCRYPTED.contains(ssl) ? ssl : "verify-full";
        }
        String root = parameters.get(PGProperty.SSL_ROOT_CERT);
        boolean namesFile = root != null
                || parameters.containsKey(PGProperty.SSL_CERT)
                || parameters.containsKey(PGProperty.SSL_KEY);
        if (namesFile && mode != null && OPTIONAL.contains(mode)) {
            throw refuse(
                    "sslmode",
                    "allows a connection in the clear, although a certificate is named",
                    "Make it verify-full, or leave it out.");
        }
        if (namesFile && mode == null) {
            mode = "require";
        }
        if ("system".equals(root)) {
            return Optional.of("verify-full");
        }
        // Naming an authority asks for the server to be checked against it.
        return root != null && "require".equals(mode) ? Optional.of("verify-ca") : Optional.ofNullable(mode);
    }

    private static SetupException refuse(String name, String problem, String fix) {
        return new SetupException(
                "The parameter " + name + " in the database URL " + problem + ", so the bot will not connect.\n" + fix);
    }
}
