package friends4block;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;

/**
 * Serves a Java solution or program. Its arguments are the folder of the classes, and which it is.
 * The file "entries" there lists the classes that may have the method, the likeliest first.
 */
public final class Harness {
    private static volatile boolean watched;
    private static PrintStream replies;
    private static Path classes;
    private static boolean isProgram;

    private Harness() {}

    public static void main(String[] arguments) throws Exception {
        classes = Paths.get(arguments[0]);
        isProgram = arguments[1].equals("program");
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
        replies = new PrintStream(new FileOutputStream(FileDescriptor.out), true, "UTF-8");
        takeOverTheStreams();

        Method entry = findEntry();
        if (entry == null) {
            send("unusable", "[\"NO_JAVA_METHOD\",null]", "null");
            return;
        }
        try {
            send("loading", "0", "[false, false]");
            prepare(entry);
        } catch (ReflectiveOperationException | LinkageError error) {
            send("skipped", stackTrace(error), "null");
            return;
        }
        send("ready", "false", quoted(callee(entry)));

        for (String request; (request = requests.readLine()) != null; ) {
            String[] words = request.split(" ");
            if (words.length > 1) {
                System.setProperty("FRIENDS4BLOCK_VARIANT", words[1]);
                System.setProperty("FRIENDS4BLOCK_FUEL", words[2]);
            }
            String[] size = requests.readLine().split(" ");
            String[] board = new String[Integer.parseInt(size[0])];
            for (int row = 0; row < board.length; row++) {
                board[row] = requests.readLine();
            }
            if (words[0].equals("fresh")) {
                send("reloading", "null", "null");
                entry = reloaded(entry);
                send("ready", "false", "null");
            }
            watched = words[0].equals("watched");
            call(entry, Integer.parseInt(size[1]), board);
        }
    }

    /** A program's static fields may read its input, so they wait for that. */
    private static void prepare(Method entry) throws ReflectiveOperationException {
        if (!isProgram) {
            Class.forName(entry.getDeclaringClass().getName(), true, entry.getDeclaringClass().getClassLoader());
            receiver(entry);
        }
    }

    /** Each loader loads a class anew, static fields and all. */
    private static Method reloaded(Method entry) throws IOException, ReflectiveOperationException {
        Class<?> owner = entry.getDeclaringClass();
        ((URLClassLoader) owner.getClassLoader()).close();
        Method again = entryOf(newLoader().loadClass(owner.getName()));
        prepare(again);
        return again;
    }

    /** A shortcut for a new process. What it prints goes straight into our replies. */
    private static void runProgram(Method main, int n, String[] board)
            throws ReflectiveOperationException, IOException, InterruptedException {
        String input = board.length + " " + n + "\n" + String.join("\n", board) + "\n";
        System.setIn(new ByteArrayInputStream(input.getBytes("UTF-8")));
        System.setOut(new PrintStream(replies, true, "UTF-8") {
            @Override
            public void close() {}
        });
        Object[] arguments = main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]};
        main.invoke(receiver(main), arguments);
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

    private static URLClassLoader newLoader() throws IOException {
        return new URLClassLoader(new URL[] {classes.toUri().toURL()}, ClassLoader.getSystemClassLoader().getParent());
    }

    private static Method findEntry() throws IOException {
        ClassLoader loader = newLoader();
        for (String name : Files.readAllLines(classes.resolve("entries"))) {
            try {
                Method entry = entryOf(loader.loadClass(name));
                if (entry != null) {
                    return entry;
                }
            } catch (ClassNotFoundException withinAMethod) {
                continue;
            }
        }
        return null;
    }

    private static Method entryOf(Class<?> owner) {
        if (!isProgram) {
            return method(owner, "solution", int.class, int.class, String[].class);
        }
        Method main = method(owner, "main", String[].class);
        return main != null ? main : method(owner, "main");
    }

    private static Method method(Class<?> owner, String name, Class<?>... parameters) {
        try {
            Method method = owner.getDeclaredMethod(name, parameters);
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
                runProgram(solution, n, board);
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
            send("exception", stackTrace(error), "null");
        }
    }

    /** As the JVM would print it, had we not called the method. */
    private static String stackTrace(Throwable error) {
        Throwable thrown = error instanceof InvocationTargetException ? error.getCause() : error;
        StringWriter text = new StringWriter();
        thrown.printStackTrace(new PrintWriter(text));
        return quoted("Exception in thread \"main\" " + text);
    }

    private static String quoted(String text) {
        StringBuilder json = new StringBuilder("\"");
        for (char letter : text.toCharArray()) {
            boolean plain = letter >= ' ' && letter < 127 && letter != '"' && letter != '\\';
            if (plain) {
                json.append(letter);
            } else {
                json.append("\\u").append(Integer.toHexString(0x10000 + letter).substring(1));
            }
        }
        return json.append('"').toString();
    }

    private static void send(String kind, String value, String detail) {
        replies.print("\036[\"" + kind + "\"," + value + "," + detail + "]\n");
    }
}
