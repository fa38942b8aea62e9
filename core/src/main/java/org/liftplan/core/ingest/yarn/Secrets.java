package org.liftplan.core.ingest.yarn;

import java.util.List;
import java.util.regex.Pattern;
import org.liftplan.core.workload.yarn.SparkAttempt;

/** Keeps passwords, keys and tokens out of what is read. In doubt a value goes: a lost setting costs less than a leak. */
public final class Secrets {
    private static final String WORDS =
            "secret|passw|passphrase|passcode|pwd|token|credential|authorization|jaas\\.config"
                    + "|connection[._-]?string|user[._-]?info|webhook|cookie|signature"
                    + "|(?:access|account|private|api|app|shared|encryption|license|master|auth|signing|storage)[._-]?key"
                    + "|(?<![a-z])(?:pass|pw|sas|sig|key|keys|creds|pat|dsn)(?![a-z])";
    private static final Pattern KEY = Pattern.compile(WORDS + "|(?<![a-z])auth$", Pattern.CASE_INSENSITIVE);
    private static final Pattern CAMEL_KEY = Pattern.compile("[a-z](?:Key|Pass|Pw|Sas|Creds|Auth)(?:=|$)");
    /** A variable can have any name, so only those known to be harmless are kept. */
    private static final Pattern VARIABLE = Pattern.compile(
            "(?:executorEnv|appMasterEnv|driverEnv)\\.(?!(?:\\w*PATH|\\w*_HOME|\\w*_DIR|\\w*_THREADS|PYSPARK_\\w*PYTHON"
                    + "|PYTHONHASHSEED|TZ|LANG|LC_ALL)$)");

    private static final String IN_ADDRESS = "(?<=://)[^\\s/:@]{0,200}:(?!\\d{1,5}[/,;])[^\\s@]{1,500}(?=@)"
            + "|(?<=https?://)[^\\s/@]{1,500}(?=@)|(?<=jdbc:oracle:\\w{3,4}:)[^\\s@]{1,500}(?=@)";
    private static final String BY_SHAPE = "(?-i:(?:AKIA|ASIA)[A-Z0-9]{16}|AIza[\\w-]{35}|dapi[0-9a-f]{32}"
            + "|gh[pousr]_\\w{30}|xox[abp]-[\\w-]{10}|eyJ[\\w-]{8,}\\.[\\w-]{8}|PRIVATE KEY-----)\\S*|bearer\\s+\\S{8,}";
    private static final Pattern VALUE = Pattern.compile(
            IN_ADDRESS + "|" + BY_SHAPE + "|(?:" + WORDS + ")[\\w.-]{0,100}[\"']?\\s*[=:]|(?:^|\\s)--?[\\w.-]{0,60}(?:"
                    + WORDS
                    + ")[\\w.-]{0,60}\\s|\\(redacted\\)|hooks\\.slack\\.com|(?<![^\\s=,])[\\w.-]{1,100}:[^\\s@/]{1,500}@",
            Pattern.CASE_INSENSITIVE);
    private static final String SECRET_WORD =
            "(?:password|passwd|pwd|secret|token|(?:secret|access|api|account)[._-]?key)";
    /** A value in quotes, which a name that YARN cut short may not close, or else a word. */
    private static final String QUOTED = "'[^']*'?|\"[^\"]*\"?";

    private static final Pattern AFTER_WORD = Pattern.compile(
            "(" + SECRET_WORD + "[\"']?\\s*=\\s*|" + SECRET_WORD + "(?:[\"']?\\s*:\\s*|\\s+)(?=[\"'])|--" + SECRET_WORD
                    + "\\s+|identified\\s+by\\s+)" + "(?:" + QUOTED + "|[^\\s&;]+)",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern IN_NAME = Pattern.compile(IN_ADDRESS + "|" + BY_SHAPE, Pattern.CASE_INSENSITIVE);
    /** Names can all differ, so most are spared the patterns. */
    private static final List<String> SIGNS = List.of(
            "=",
            "@",
            "--",
            "'",
            "\"",
            "AKIA",
            "ASIA",
            "AIza",
            "dapi",
            "eyJ",
            "xox",
            "ghp_",
            "gho_",
            "ghu_",
            "ghs_",
            "ghr_",
            "earer ",
            "dentified",
            "DENTIFIED");

    private Secrets() {}

    /** The value of a setting, or {@link SparkAttempt#SECRET} if its name or any part of it suggests a secret. */
    public static String screened(String key, String value) {
        if (value.isEmpty() || value.equalsIgnoreCase("true") || value.equalsIgnoreCase("false")) {
            return value;
        }
        // The middle of a capacity setting is a queue's name, which may well be "sas".
        String name = key.startsWith("yarn.scheduler.capacity.root.") ? key.substring(key.lastIndexOf('.')) : key;
        boolean secret = KEY.matcher(name).find()
                || CAMEL_KEY.matcher(name).find()
                || VARIABLE.matcher(key).find()
                || VALUE.matcher(value).find()
                || CAMEL_KEY.matcher(value).find();
        return secret ? SparkAttempt.SECRET : value;
    }

    /** An application's name can be a whole query or command line. */
    static String screenedName(String name) {
        return SIGNS.stream().noneMatch(name::contains)
                ? name
                : IN_NAME.matcher(AFTER_WORD.matcher(name).replaceAll("$1" + SparkAttempt.SECRET))
                        .replaceAll(SparkAttempt.SECRET);
    }
}
