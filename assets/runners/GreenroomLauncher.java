package greenroom;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.opentest4j.AssertionFailedError;

/**
 * GreenroomLauncher FOLDER:FOLDER CLASS...: runs JUnit 5 on those classes, and reports each test
 * as it ends. The report's format is described in docs/languages.md.
 */
public final class GreenroomLauncher implements TestExecutionListener {
    private static final String BOUNDARY = "\u001e\u001egreenroom\u001e\u001e";
    private static final int LONGEST_TEXT = 64_000;
    private static final int MOST_FRAMES = 200;

    private final PrintStream output = System.out;
    private final PrintStream report =
            new PrintStream(new FileOutputStream("/dev/fd/3", true), true, "UTF-8");
    private final Pattern selection = Pattern.compile(setting("GREENROOM_SELECT"));
    private TestPlan plan;
    private long started;
    private volatile boolean ended;

    static final class WarmUpTest {
        @Test
        void passes() {
            Assertions.assertEquals(1, 1);
        }
    }

    private GreenroomLauncher() throws IOException {}

    public static void main(String[] arguments) throws IOException {
        GreenroomLauncher listener = new GreenroomLauncher();
        Launcher launcher = LauncherFactory.create(LauncherConfig.builder()
                .enableTestEngineAutoRegistration(false)
                .enableTestExecutionListenerAutoRegistration(false)
                .addTestEngines(new JupiterTestEngine())
                .build());
        // JUnit warms up while the tests are being compiled; standard input ends when they are.
        launcher.execute(LauncherDiscoveryRequestBuilder.request()
                .selectors(DiscoverySelectors.selectClass(WarmUpTest.class))
                .build());
        System.in.readAllBytes();

        Thread tests = Thread.currentThread();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> listener.reportStack(tests)));
        // Only classes from jars can be archived, so the folders stay off the class path.
        List<URL> folders = new ArrayList<>();
        for (String folder : arguments[0].split(":")) {
            folders.add(new File(folder).toURI().toURL());
        }
        tests.setContextClassLoader(new URLClassLoader(folders.toArray(new URL[0])));

        LauncherDiscoveryRequestBuilder request = LauncherDiscoveryRequestBuilder.request();
        for (String name : List.of(arguments).subList(1, arguments.length)) {
            request.selectors(DiscoverySelectors.selectClass(name));
        }
        PostDiscoveryFilter filter =
                test -> FilterResult.includedIf(listener.selects(test.getSource().orElse(null)));
        launcher.execute(request.filters(filter).build(), listener);
        listener.end();
    }

    /** A method is selected as a whole, so one invocation's id selects the others too. */
    private boolean selects(TestSource source) {
        String id = idOf(source);
        return selection.matcher(id).find()
                || selection.pattern().replace("\\", "").startsWith("^" + id + "[");
    }

    @Override
    public void testPlanExecutionStarted(TestPlan plan) {
        this.plan = plan;
        emit("plan", "\"tests\":" + plan.countTestIdentifiers(TestIdentifier::isTest));
    }

    @Override
    public void executionStarted(TestIdentifier test) {
        if (test.isTest()) {
            start(test);
        }
    }

    @Override
    public void executionSkipped(TestIdentifier skipped, String reason) {
        List<TestIdentifier> tests = new ArrayList<>(plan.getDescendants(skipped));
        tests.add(skipped);
        for (TestIdentifier test : tests) {
            if (test.isTest()) {
                start(test);
                finish("skipped", null);
            }
        }
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        Throwable error = result.getThrowable().orElse(null);
        boolean failed = result.getStatus() == TestExecutionResult.Status.FAILED;
        if (!test.isTest()) {
            if (!failed) {
                return;
            }
            // A class whose set-up fails stands in for its tests.
            start(test);
        }
        if (!failed) {
            finish(error == null ? "passed" : "skipped", null);
            return;
        }
        finish(error instanceof AssertionError ? "failed" : "error", error);
        if (!setting("GREENROOM_FAILFAST").isEmpty()) {
            end();
        }
    }

    private void start(TestIdentifier test) {
        TestSource source = test.getSource().orElse(null);
        String id = idOf(source);
        String name = test.getDisplayName().replaceFirst("\\(\\)$", "");
        String unique = test.getUniqueId();
        int invocation = unique.lastIndexOf(":#");
        if (invocation >= 0) {
            id += "[" + unique.substring(invocation + 2);
            name = id.substring(id.lastIndexOf('.') + 1) + " " + name.replaceFirst("^\\[\\d+] ", "");
        }
        String[] place = placeOf(source);
        output.print(BOUNDARY);
        output.flush();
        emit("start", field("id", id), field("name", name), field("file", place[0]),
                "\"line\":" + place[1]);
        started = System.nanoTime();
    }

    private void finish(String outcome, Throwable error) {
        List<String> fields = new ArrayList<>();
        fields.add("\"seconds\":" + (System.nanoTime() - started) / 1e9);
        fields.add(field("outcome", outcome));
        if (error != null) {
            boolean plain = error instanceof AssertionError && error.getMessage() != null;
            fields.add(field("message", plain ? error.getMessage() : error.toString()));
            fields.add(frames(error.getStackTrace()));
        }
        if (error instanceof AssertionFailedError) {
            AssertionFailedError failure = (AssertionFailedError) error;
            if (failure.isExpectedDefined() && failure.isActualDefined()) {
                fields.add(field("expected", failure.getExpected().getStringRepresentation()));
                fields.add(field("actual", failure.getActual().getStringRepresentation()));
            }
        }
        output.print(BOUNDARY);
        output.flush();
        emit("finish", fields.toArray(new String[0]));
    }

    /** Threads that the solution left running must not hold up the result. */
    private void end() {
        ended = true;
        emit("end");
        System.exit(0);
    }

    private void reportStack(Thread tests) {
        if (!ended) {
            emit("stack", frames(tests.getStackTrace()));
        }
    }

    private static String idOf(TestSource source) {
        if (source instanceof MethodSource) {
            MethodSource method = (MethodSource) source;
            return method.getClassName() + "." + method.getMethodName();
        }
        return source instanceof ClassSource ? ((ClassSource) source).getClassName() : "";
    }

    /** The file and line of a test, which reflection does not give, found in the source. */
    private static String[] placeOf(TestSource source) {
        String[] names = idOf(source).split("[.$]");
        Pattern declaration = Pattern.compile("\\bclass\\s+" + Pattern.quote(names[0]) + "\\b");
        for (String file : setting("GREENROOM_FILES").split("\n")) {
            try {
                String text = Files.readString(Path.of(file));
                if (declaration.matcher(text).find()) {
                    int at = Math.max(0, text.indexOf(" " + names[names.length - 1] + "("));
                    return new String[] {file, "" + text.substring(0, at).split("\n", -1).length};
                }
            } catch (IOException | RuntimeException unreadable) {
                // The test is then reported without a place.
            }
        }
        return new String[] {"", "0"};
    }

    private static String frames(StackTraceElement[] stack) {
        List<String> frames = new ArrayList<>();
        for (int index = Math.min(stack.length, MOST_FRAMES) - 1; index >= 0; index--) {
            StackTraceElement frame = stack[index];
            if (frame.getModuleName() == null && !frame.getClassName().startsWith("org.junit.")) {
                frames.add("[" + quoted(Objects.toString(frame.getFileName(), "")) + ","
                        + Math.max(0, frame.getLineNumber()) + "," + quoted(frame.getMethodName())
                        + "]");
            }
        }
        return "\"frames\":[" + String.join(",", frames) + "]";
    }

    private void emit(String event, String... fields) {
        String rest = fields.length == 0 ? "" : "," + String.join(",", fields);
        report.print("{" + field("event", event) + rest + "}\n");
    }

    private static String field(String name, String value) {
        return quoted(name) + ":" + quoted(value);
    }

    private static String quoted(String text) {
        StringBuilder json = new StringBuilder("\"");
        for (char c : text.substring(0, Math.min(text.length(), LONGEST_TEXT)).toCharArray()) {
            boolean special = c < ' ' || c == '"' || c == '\\';
            json.append(special ? String.format("\\u%04x", (int) c) : String.valueOf(c));
        }
        return json.append('"').toString();
    }

    private static String setting(String name) {
        return Objects.toString(System.getenv(name), "");
    }
}
