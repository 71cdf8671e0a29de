import java.io.*;
import java.lang.reflect.*;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.util.*;

/**
 * The Java driver for calls mode: see docs/drivers.md. It finds the methods that interface.json
 * names by reflection, and fits the arguments to their parameters. It does without lambdas, which
 * would slow its start.
 */
public final class GreenroomDriver implements Runnable {
    /** How many times a result may repeat nodes that it shares. */
    private static final int MAX_SHARED_NODES = 1_000_000;
    private static final int MAX_FRAMES = 64;

    /** The arguments do not fit the solution's parameters. */
    private static final class Mismatch extends Exception {
        private static final long serialVersionUID = 1;
    }

    /** A result has no JSON form. The message says what it is. */
    private static final class Unwritable extends Exception {
        private static final long serialVersionUID = 1;

        Unwritable(String what) {
            super(what);
        }
    }

    private final PrintStream output = System.out;
    private final Map<String, List<Executable>> overloads = new HashMap<>();
    private OutputStream pipe;
    private Map<?, ?> description;
    private Class<?> solution;
    private Object object;

    public static void main(String[] arguments) throws Exception {
        // The JVM starts while the solution is being compiled. Standard input ends when that is done.
        System.in.readAllBytes();
        // Some launchers give the first thread a smaller stack than was asked for.
        Thread thread = new Thread(new GreenroomDriver(), "main");
        thread.start();
        thread.join();
        Runtime.getRuntime().halt(0);
    }

    @Override
    public void run() {
        try {
            pipe = openPipe();
            description = (Map<?, ?>) new Parser(open("interface.json").readLine()).value();
            if (load()) runCases();
        } catch (IOException | ReflectiveOperationException error) {
            error.printStackTrace();
        }
    }

    private static OutputStream openPipe() throws IOException {
        try {
            Constructor<FileDescriptor> constructor =
                    FileDescriptor.class.getDeclaredConstructor(int.class);
            constructor.setAccessible(true);
            return new FileOutputStream(constructor.newInstance(3));
        } catch (ReflectiveOperationException | RuntimeException error) {
            return new FileOutputStream("/dev/fd/3", true);
        }
    }

    private static BufferedReader open(String name) throws IOException {
        return new BufferedReader(new FileReader(".greenroom/" + name, StandardCharsets.UTF_8));
    }

    private boolean load() throws IOException {
        String name = (String) description.get("class");
        URL[] classes = {new File(".greenroom/classes").toURI().toURL()};
        try {
            solution = Class.forName(name, true, new URLClassLoader(classes));
        } catch (ClassNotFoundException error) {
            String expected = "Expected: class " + name + " { ... }";
            send("load " + error("The solution has no class " + name + ". " + expected));
            return false;
        } catch (Error error) {
            send("load " + error(error.getCause() == null ? error : error.getCause()));
            return false;
        }
        overloads.put("new", Arrays.asList(solution.getDeclaredConstructors()));
        for (Class<?> owner = solution; owner != null; owner = owner.getSuperclass()) {
            for (Method method : owner.getDeclaredMethods()) {
                if (owner == Object.class || method.isSynthetic()) continue;
                overloads.putIfAbsent(method.getName(), new ArrayList<>());
                List<Executable> found = overloads.get(method.getName());
                // A private helper may share its name with the method that is meant.
                boolean isMeant = owner == solution && Modifier.isPublic(method.getModifiers());
                found.add(isMeant ? 0 : found.size(), method);
            }
        }
        return true;
    }

    private void runCases() throws IOException, ReflectiveOperationException {
        BufferedReader cases = open("calls.jsonl");
        for (String line; (line = cases.readLine()) != null; ) {
            Parser parser = new Parser(line);
            object = null;
            report("case");
            for (parser.take('['); parser.nextItem(']'); ) {
                if (!call(parser)) break;
            }
        }
        send("end");
    }

    /** Makes the next call, and says whether the case can go on. */
    private boolean call(Parser parser) throws IOException, ReflectiveOperationException {
        List<?> call = (List<?>) parser.value();
        int index = ((Number) call.get(0)).intValue();
        Map<?, ?> method = index < 0
                ? Map.of("name", "new", "signature", description.get("constructor"))
                : (Map<?, ?>) ((List<?>) description.get("methods")).get(index);
        List<Executable> candidates = overloads.get(method.get("name"));
        if (candidates == null) {
            report("? " + error("The solution lacks this method. Expected: " + method.get("signature")));
            return false;
        }
        for (Executable candidate : candidates) {
            try {
                invoke(candidate, arguments(candidate, call), method);
                return true;
            } catch (Mismatch mismatch) {
                // Another overload may fit.
            } catch (InvocationTargetException wrapper) {
                Throwable thrown = wrapper.getCause();
                // The solution's data may be what filled the heap.
                object = null;
                boolean isMarker = thrown instanceof UnsupportedOperationException
                        && "not implemented".equalsIgnoreCase(thrown.getMessage());
                report((isMarker ? "? " : "! ") + error(thrown));
                return false;
            }
        }
        report("! " + error("The signature does not fit. Expected: " + method.get("signature")));
        return false;
    }

    private static Object[] arguments(Executable target, List<?> call)
            throws Mismatch, ReflectiveOperationException {
        Type[] types = target.getGenericParameterTypes();
        if (types.length != call.size() - 1) throw new Mismatch();
        Object[] arguments = new Object[types.length];
        for (int index = 0; index < types.length; index++) {
            arguments[index] = convert(call.get(index + 1), types[index]);
        }
        return arguments;
    }

    private void invoke(Executable target, Object[] arguments, Map<?, ?> method)
            throws IOException, Mismatch, ReflectiveOperationException {
        target.setAccessible(true);
        if (target instanceof Method && object == null && !Modifier.isStatic(target.getModifiers())) {
            object = instantiate(solution);
        }
        Object result = null;
        long started = System.nanoTime();
        if (target instanceof Method) {
            result = ((Method) target).invoke(object, arguments);
        } else {
            object = ((Constructor<?>) target).newInstance(arguments);
        }
        long nanoseconds = System.nanoTime() - started;
        if (method.get("changes") != null) {
            result = arguments[((Number) method.get("changes")).intValue()];
        } else if (!Boolean.TRUE.equals(method.get("returns"))) {
            result = null;
        }
        StringBuilder line = new StringBuilder("= ").append(nanoseconds).append(' ');
        try {
            Number nodeDepth = (Number) method.get("nodeDepth");
            write(line, result, nodeDepth == null ? -1 : nodeDepth.intValue(), 0);
            report(line.toString());
        } catch (Unwritable unwritable) {
            report("~ " + nanoseconds + " " + quote(unwritable.getMessage()));
        } catch (RuntimeException error) {
            // A view of a collection runs code when it is read.
            throw new InvocationTargetException(error);
        }
    }

    private void send(String line) throws IOException {
        pipe.write((line + "\n").getBytes(StandardCharsets.UTF_8));
    }

    /** Marks the end of what has been printed so far, and then sends a line. */
    private void report(String line) throws IOException {
        System.out.flush();
        System.err.flush();
        output.write(new byte[] {0x1e, 0x1f}, 0, 2);
        output.flush();
        send(line);
    }

    private static String error(String message) {
        return "{\"message\":" + quote(message) + "}";
    }

    private static String error(Throwable thrown) {
        Deque<String> frames = new ArrayDeque<>();
        for (StackTraceElement frame : thrown.getStackTrace()) {
            if (frame.getClassName().equals("GreenroomDriver") || frames.size() == MAX_FRAMES) break;
            if (frame.getModuleName() != null || frame.getLineNumber() < 0) continue;
            String file = quote(String.valueOf(frame.getFileName()));
            frames.push("[" + file + "," + frame.getLineNumber() + "," + quote(frame.getMethodName()) + "]");
        }
        String message = quote(thrown.toString());
        return "{\"message\":" + message + ",\"frames\":[" + String.join(",", frames) + "]}";
    }

    // From JSON to the types of the solution's parameters.

    private static Class<?> rawType(Type type) {
        if (type instanceof ParameterizedType) return rawType(((ParameterizedType) type).getRawType());
        if (type instanceof WildcardType) return rawType(((WildcardType) type).getUpperBounds()[0]);
        if (type instanceof GenericArrayType) {
            return Array.newInstance(rawType(itemType(type)), 0).getClass();
        }
        return type instanceof Class ? (Class<?>) type : Object.class;
    }

    /** The type of what an array, a collection, a map or an optional holds. */
    private static Type itemType(Type type) {
        if (type instanceof WildcardType) return itemType(((WildcardType) type).getUpperBounds()[0]);
        if (type instanceof GenericArrayType) return ((GenericArrayType) type).getGenericComponentType();
        if (type instanceof ParameterizedType) {
            Type[] arguments = ((ParameterizedType) type).getActualTypeArguments();
            return arguments[arguments.length - 1];
        }
        return rawType(type).isArray() ? rawType(type).getComponentType() : Object.class;
    }

    private static Object convert(Object value, Type type) throws Mismatch, ReflectiveOperationException {
        Class<?> raw = rawType(type);
        if (raw == Optional.class) return Optional.ofNullable(convert(value, itemType(type)));
        if (raw == OptionalInt.class) {
            return value == null ? OptionalInt.empty() : OptionalInt.of((int) convert(value, int.class));
        }
        if (raw == OptionalLong.class) {
            return value == null ? OptionalLong.empty() : OptionalLong.of((long) convert(value, long.class));
        }
        if (raw == OptionalDouble.class) {
            if (value == null) return OptionalDouble.empty();
            return OptionalDouble.of((double) convert(value, double.class));
        }
        if (value instanceof List) return convertList((List<?>) value, type);
        if (value instanceof Map) return convertMap((Map<?, ?>) value, type);
        if (value instanceof Number) {
            Number number = (Number) value;
            if (raw == double.class || raw == Double.class) return number.doubleValue();
            if (raw == float.class || raw == Float.class) return number.floatValue();
            if ((raw == long.class || raw == Long.class) && !(value instanceof Double)) {
                return number.longValue();
            }
        }
        boolean isChar = raw == char.class || raw == Character.class;
        if (isChar && value instanceof String && ((String) value).length() == 1) {
            return ((String) value).charAt(0);
        }
        boolean fits = value == null ? !raw.isPrimitive() : raw.isInstance(value)
                || (raw == int.class && value instanceof Integer)
                || (raw == boolean.class && value instanceof Boolean);
        if (!fits) throw new Mismatch();
        return value;
    }

    private static Object convertList(List<?> values, Type type)
            throws Mismatch, ReflectiveOperationException {
        Class<?> raw = rawType(type);
        Type itemType = itemType(type);
        if (raw.isArray()) {
            Object array = Array.newInstance(raw.getComponentType(), values.size());
            for (int index = 0; index < values.size(); index++) {
                Array.set(array, index, convert(values.get(index), itemType));
            }
            return array;
        }
        if (isNode(raw)) return buildNodes(values, raw);
        Collection<Object> items =
                raw.isAssignableFrom(ArrayList.class) ? new ArrayList<>(values.size()) : new LinkedList<>();
        if (!raw.isInstance(items)) throw new Mismatch();
        for (Object value : values) items.add(convert(value, itemType));
        return items;
    }

    private static Object convertMap(Map<?, ?> values, Type type)
            throws Mismatch, ReflectiveOperationException {
        Class<?> raw = rawType(type);
        Map<Object, Object> map =
                raw.isAssignableFrom(LinkedHashMap.class) ? new LinkedHashMap<>() : new TreeMap<>();
        if (!raw.isInstance(map)) throw new Mismatch();
        for (Map.Entry<?, ?> entry : values.entrySet()) {
            map.put(entry.getKey(), convert(entry.getValue(), itemType(type)));
        }
        return map;
    }

    /** Makes an object with the constructor that takes least, and gives that zeros and nulls. */
    private static Object instantiate(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> least = null;
        for (Constructor<?> constructor : type.getDeclaredConstructors()) {
            if (least == null || constructor.getParameterCount() < least.getParameterCount()) {
                least = constructor;
            }
        }
        Class<?>[] types = least.getParameterTypes();
        Object[] zeros = new Object[types.length];
        for (int index = 0; index < types.length; index++) {
            zeros[index] = Array.get(Array.newInstance(types[index], 1), 0);
        }
        least.setAccessible(true);
        return least.newInstance(zeros);
    }

    // Linked lists and trees.

    private static boolean isNode(Class<?> type) {
        return type.getName().endsWith("ListNode") || type.getName().endsWith("TreeNode");
    }

    /** The field of a node's value, and then those of its links. */
    private static Field[] nodeFields(Class<?> type) throws Mismatch {
        boolean isTree = type.getName().endsWith("TreeNode");
        String[] names = isTree ? new String[] {"val", "left", "right"} : new String[] {"val", "next"};
        Field[] fields = new Field[names.length];
        for (int index = 0; index < names.length; index++) {
            try {
                fields[index] = type.getDeclaredField(names[index]);
            } catch (NoSuchFieldException error) {
                throw new Mismatch();
            }
            fields[index].setAccessible(true);
        }
        return fields;
    }

    private static Object buildNodes(List<?> values, Class<?> type)
            throws Mismatch, ReflectiveOperationException {
        Field[] fields = nodeFields(type);
        int links = fields.length - 1;
        List<Object> nodes = new ArrayList<>();
        for (int index = 0; index < values.size(); index++) {
            if (values.get(index) == null) continue;
            Object node = instantiate(type);
            fields[0].set(node, convert(values.get(index), fields[0].getType()));
            // After the first node, the values fill the links of each node in turn.
            if (index > 0) fields[1 + (index - 1) % links].set(nodes.get((index - 1) / links), node);
            nodes.add(node);
        }
        return nodes.isEmpty() ? null : nodes.get(0);
    }

    /** The values level by level. More levels than distinct nodes can only come from a cycle. */
    private static List<Object> nodeValues(Object first)
            throws Unwritable, ReflectiveOperationException {
        Field[] fields;
        try {
            fields = nodeFields(first.getClass());
        } catch (Mismatch mismatch) {
            throw new Unwritable("a node whose fields have other names");
        }
        boolean isTree = fields.length == 3;
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        List<Object> values = new ArrayList<>();
        List<Object> level = List.of(first);
        for (int depth = 0, written = 0; !level.isEmpty(); depth++) {
            if (depth > seen.size()) {
                throw new Unwritable(isTree ? "a tree with a cycle" : "a linked list with a cycle");
            }
            List<Object> next = new ArrayList<>();
            for (Object node : level) {
                if (node == null) {
                    if (isTree) values.add(null);
                    continue;
                }
                seen.add(node);
                if (++written > seen.size() + MAX_SHARED_NODES) {
                    throw new Unwritable("a tree with a cycle, or with too many shared nodes");
                }
                values.add(fields[0].get(node));
                for (int link = 1; link < fields.length; link++) next.add(fields[link].get(node));
            }
            level = next;
        }
        return values;
    }

    // From results to JSON.

    /** Where nodes are expected, at `nodeDepth`, null is the empty list or tree. */
    private static void write(StringBuilder json, Object value, int nodeDepth, int depth)
            throws Unwritable, ReflectiveOperationException {
        if (depth > 64) throw new Unwritable("a value that contains itself");
        value = unwrap(value);
        if (value == null) {
            json.append(depth == nodeDepth ? "[]" : "null");
        } else if (value instanceof Number || value instanceof Boolean) {
            json.append(value);
        } else if (value instanceof CharSequence || value instanceof Character) {
            json.append(quote(value.toString()));
        } else if (value instanceof Set) {
            throw new Unwritable("a set");
        } else if (value instanceof Collection) {
            json.append('[');
            for (Object item : (Collection<?>) value) write(separate(json), item, nodeDepth, depth + 1);
            json.append(']');
        } else if (value.getClass().isArray()) {
            json.append('[');
            for (int index = 0; index < Array.getLength(value); index++) {
                write(separate(json), Array.get(value, index), nodeDepth, depth + 1);
            }
            json.append(']');
        } else if (value instanceof Map) {
            json.append('{');
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
                if (!(entry.getKey() instanceof String || entry.getKey() instanceof Character)) {
                    throw new Unwritable("a map whose keys are not strings");
                }
                separate(json).append(quote(entry.getKey().toString())).append(':');
                write(json, entry.getValue(), nodeDepth, depth + 1);
            }
            json.append('}');
        } else if (isNode(value.getClass())) {
            write(json, nodeValues(value), -1, depth);
        } else {
            throw new Unwritable("an object of class " + value.getClass().getName());
        }
    }

    private static Object unwrap(Object value) {
        if (value instanceof Optional) return ((Optional<?>) value).orElse(null);
        if (value instanceof OptionalInt) {
            return ((OptionalInt) value).isPresent() ? ((OptionalInt) value).getAsInt() : null;
        }
        if (value instanceof OptionalLong) {
            return ((OptionalLong) value).isPresent() ? ((OptionalLong) value).getAsLong() : null;
        }
        if (value instanceof OptionalDouble) {
            return ((OptionalDouble) value).isPresent() ? ((OptionalDouble) value).getAsDouble() : null;
        }
        return value;
    }

    private static StringBuilder separate(StringBuilder json) {
        char last = json.charAt(json.length() - 1);
        return last == '[' || last == '{' ? json : json.append(',');
    }

    private static String quote(String text) {
        StringBuilder json = new StringBuilder("\"");
        for (char unit : text.toCharArray()) {
            if (unit < ' ' || Character.isSurrogate(unit)) {
                json.append("\\u").append(Integer.toHexString(0x10000 + unit), 1, 5);
            } else {
                json.append(unit == '"' || unit == '\\' ? "\\" : "").append(unit);
            }
        }
        return json.append('"').toString();
    }

    /** Reads the JSON that Greenroom writes, which is valid and has no spaces. */
    private static final class Parser {
        private final String text;
        private int at;

        Parser(String text) {
            this.text = text;
        }

        boolean take(char expected) {
            if (text.charAt(at) != expected) return false;
            at++;
            return true;
        }

        boolean nextItem(char closing) {
            return take(',') || !take(closing);
        }

        Object value() {
            if (take('"')) return string();
            if (take('[')) {
                List<Object> items = new ArrayList<>();
                while (nextItem(']')) items.add(value());
                return items;
            }
            if (take('{')) {
                Map<Object, Object> entries = new LinkedHashMap<>();
                while (nextItem('}')) {
                    Object key = value();
                    take(':');
                    entries.put(key, value());
                }
                return entries;
            }
            int start = at;
            while (",]}".indexOf(text.charAt(at)) < 0) at++;
            String word = text.substring(start, at);
            if (word.equals("null")) return null;
            if (word.equals("true") || word.equals("false")) return Boolean.valueOf(word);
            if (word.contains(".") || word.contains("e")) return Double.valueOf(word);
            long number = Long.parseLong(word);
            if (number == (int) number) return (int) number;
            return number;
        }

        private String string() {
            StringBuilder string = new StringBuilder();
            while (!take('"')) {
                if (!take('\\')) {
                    string.append(text.charAt(at++));
                } else if (take('u')) {
                    string.append((char) Integer.parseInt(text, at, at += 4, 16));
                } else {
                    string.append("\b\f\n\r\t\"\\/".charAt("bfnrt\"\\/".indexOf(text.charAt(at++))));
                }
            }
            return string.toString();
        }
    }
}
