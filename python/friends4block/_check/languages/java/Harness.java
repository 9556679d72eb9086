package friends4block;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Serves a Java solution or program. Its arguments are the folder of the classes, and which it is. */
public final class Harness {
    private static final Class<?>[] PARAMETERS = {int.class, int.class, String[].class};
    private static volatile boolean watched;
    private static PrintStream replies;
    private static Path classes;
    /** Without static fields, a new instance is fresh state enough. A bundle sets its fuel anew. */
    private static boolean hasStatics;
    private static boolean isProgram;

    private Harness() {}

    public static void main(String[] arguments) throws Exception {
        classes = Paths.get(arguments[0]);
        isProgram = !arguments[1].equals("solution");
        if (arguments[1].equals("once")) {
            find().invoke(null, (Object) new String[0]);
            return;
        }
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        replies = new PrintStream(new FileOutputStream(FileDescriptor.out), true, "UTF-8");
        takeOverTheStreams();

        Method solution = find();
        if (solution == null) {
            send("unusable", "[\"NO_JAVA_METHOD\",null]", "null");
            return;
        }
        try {
            send("loading", "0", "[false, false]");
            initialise(solution);
            receiver(solution);
        } catch (ReflectiveOperationException | LinkageError error) {
            send("skipped", described(cause(error)), frames(cause(error)));
            return;
        }
        send("ready", "true", quoted(callee(solution)));

        for (String mode; (mode = requests.readLine()) != null; ) {
            String[] size = requests.readLine().split(" ");
            String[] board = new String[Integer.parseInt(size[0])];
            for (int row = 0; row < board.length; row++) {
                board[row] = requests.readLine();
            }
            if (hasStatics && (isProgram || mode.equals("fresh"))) {
                send("reloading", "null", "null");
                // A class is loaded anew, static fields and all, by each loader.
                ((URLClassLoader) solution.getDeclaringClass().getClassLoader()).close();
                solution = solutionOf(loader().loadClass(solution.getDeclaringClass().getName()));
                initialise(solution);
                send("ready", "true", "null");
            }
            watched = mode.equals("watched");
            call(solution, Integer.parseInt(size[1]), board);
        }
    }

    /** A program's static fields may read its input, so they wait for that. */
    private static void initialise(Method solution) throws ClassNotFoundException {
        Class.forName(solution.getDeclaringClass().getName(), !isProgram, solution.getDeclaringClass().getClassLoader());
    }

    /** Runs `main` and the threads that it starts. What it prints goes straight into our replies. */
    private static void run(Method main, int n, String[] board) throws ReflectiveOperationException, IOException, InterruptedException {
        String size = board.length + " " + (board.length > 0 ? board[0].length() : 0);
        System.setIn(new ByteArrayInputStream((size + "\n" + String.join("\n", board) + "\n").getBytes("UTF-8")));
        System.setOut(new PrintStream(replies, true, "UTF-8") {
            @Override
            public void close() {}
        });
        System.setProperty("request.m", Integer.toString(board.length));
        System.setProperty("request.n", Integer.toString(n));
        main.invoke(null, (Object) new String[0]);
        Thread[] threads = new Thread[Thread.activeCount()];
        for (int k = Thread.enumerate(threads) - 1; k >= 0; k--) {
            if (threads[k] != Thread.currentThread() && !threads[k].isDaemon()) {
                threads[k].join();
            }
        }
        send("answer", "null", "null");
    }

    private static void takeOverTheStreams() throws IOException {
        OutputStream messages = new FileOutputStream(FileDescriptor.err);
        PrintStream prints = new PrintStream(new OutputStream() {
            @Override
            public void write(int data) throws IOException {
                write(new byte[] {(byte) data}, 0, 1);
            }

            @Override
            public void write(byte[] data, int start, int length) throws IOException {
                if (watched) {
                    messages.write(data, start, length);
                }
            }
        }, true, "UTF-8");
        System.setIn(new ByteArrayInputStream(new byte[0]));
        System.setOut(prints);
        System.setErr(prints);
    }

    private static URLClassLoader loader() throws IOException {
        return new URLClassLoader(new URL[] {classes.toUri().toURL()}, ClassLoader.getSystemClassLoader().getParent());
    }

    /** The method of a class named Solution, or else of any. Of several, the one with the shortest full name. */
    private static Method find() throws IOException, ClassNotFoundException {
        List<Method> found = new ArrayList<>();
        ClassLoader loader = loader();
        try (Stream<Path> files = Files.walk(classes)) {
            for (Object file : files.sorted().toArray()) {
                String name = classes.relativize((Path) file).toString().replace(File.separatorChar, '.');
                if (name.endsWith(".class") && !name.startsWith("friends4block.Harness")) {
                    Class<?> owner = loader.loadClass(name.substring(0, name.length() - 6));
                    found.add(solutionOf(owner));
                    hasStatics |= !name.equals("Fuel$.class") && Stream.of(owner.getDeclaredFields()).anyMatch(Harness::isState);
                }
            }
        }
        found.removeIf(method -> method == null || Modifier.isAbstract(method.getModifiers()));
        found.sort(Comparator.comparingInt(method -> {
            Class<?> owner = method.getDeclaringClass();
            return owner.getSimpleName().equals("Solution") ? owner.getName().length() - 9999 : owner.getName().length();
        }));
        return found.isEmpty() ? null : found.get(0);
    }

    private static boolean isState(Field field) {
        boolean isConstant = Modifier.isFinal(field.getModifiers()) && field.getType().isPrimitive();
        return Modifier.isStatic(field.getModifiers()) && !isConstant;
    }

    private static Method solutionOf(Class<?> owner) {
        try {
            Method method = isProgram ? owner.getDeclaredMethod("main", String[].class) : owner.getDeclaredMethod("solution", PARAMETERS);
            method.setAccessible(true);
            return method;
        } catch (NoSuchMethodException none) {
            return null;
        }
    }

    private static Object receiver(Method method) throws ReflectiveOperationException {
        return Modifier.isStatic(method.getModifiers()) ? null : instance(method.getDeclaringClass());
    }

    private static boolean isInner(Class<?> owner) {
        return owner.isMemberClass() && !Modifier.isStatic(owner.getModifiers());
    }

    private static Object instance(Class<?> owner) throws ReflectiveOperationException {
        Class<?> outer = owner.getEnclosingClass();
        Constructor<?> make = isInner(owner) ? owner.getDeclaredConstructor(outer) : owner.getDeclaredConstructor();
        make.setAccessible(true);
        return isInner(owner) ? make.newInstance(instance(outer)) : make.newInstance();
    }

    /** How the author would call it. */
    private static String callee(Method method) {
        Class<?> owner = method.getDeclaringClass();
        return (Modifier.isStatic(method.getModifiers()) ? nameOf(owner) : making(owner)) + "." + method.getName();
    }

    private static String making(Class<?> owner) {
        return isInner(owner)
                ? making(owner.getEnclosingClass()) + ".new " + owner.getSimpleName() + "()"
                : "new " + nameOf(owner) + "()";
    }

    private static String nameOf(Class<?> owner) {
        return owner.getName().substring(owner.getName().lastIndexOf('.') + 1).replace('$', '.');
    }

    private static void call(Method solution, int n, String[] board) throws IOException, InterruptedException {
        try {
            if (isProgram) {
                run(solution, n, board);
                return;
            }
            Object result = solution.invoke(receiver(solution), board.length, n, board);
            if (result instanceof Number && ((Number) result).doubleValue() == ((Number) result).longValue()) {
                send("answer", Long.toString(((Number) result).longValue()), "null");
            } else {
                send("type", result == null ? "null" : quoted(result + " (" + result.getClass().getSimpleName() + ")"), "null");
            }
        } catch (ReflectiveOperationException | LinkageError error) {
            send("over", "null", "null");
            Throwable thrown = cause(error);
            send(thrown instanceof OutOfMemoryError ? "memory" : "exception", described(thrown), frames(thrown));
        }
    }

    private static Throwable cause(Throwable error) {
        boolean wraps = error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError;
        return wraps && error.getCause() != null ? cause(error.getCause()) : error;
    }

    private static String described(Throwable error) {
        String message = error.getMessage() == null ? "" : ": " + error.getMessage();
        return quoted(error.getClass().getSimpleName() + message.substring(0, Math.min(200, message.length())));
    }

    private static String frames(Throwable error) {
        List<String> lines = new ArrayList<>();
        for (StackTraceElement frame : error.getStackTrace()) {
            if ("Solution.java".equals(frame.getFileName()) && lines.size() < 50) {
                lines.add(0, "[" + frame.getLineNumber() + "," + quoted(frame.getMethodName()) + "]");
            }
        }
        return lines.toString();
    }

    private static String quoted(String text) {
        StringBuilder json = new StringBuilder("\"");
        for (char letter : text.toCharArray()) {
            boolean plain = letter >= ' ' && letter < 127 && letter != '"' && letter != '\\';
            json.append(plain ? String.valueOf(letter) : String.format("\\u%04x", (int) letter));
        }
        return json.append('"').toString();
    }

    private static void send(String kind, String value, String detail) {
        replies.print("\036[\"" + kind + "\"," + value + "," + detail + "]\n");
    }
}
