import java.io.*;
import java.lang.reflect.*;
import java.net.URI;
import java.util.*;
import java.util.concurrent.*;
import javax.tools.*;

/**
 * Compiles units of source and calls their methods, as oracle.ts asks. A line of input is a unit ("U source"), a method
 * of the last unit ("M name arity") or a call of the last method ("C values"). Each call gets one line of output.
 */
public class Oracle extends ClassLoader {
    final Map<String, ByteArrayOutputStream> classes = new HashMap<>();
    final Map<String, String> errors = new HashMap<>();

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (!classes.containsKey(name)) throw new ClassNotFoundException(name);
        byte[] bytes = classes.get(name).toByteArray();
        return defineClass(name, bytes, 0, bytes.length);
    }

    static JavaFileObject source(String unit, String text) {
        return new SimpleJavaFileObject(URI.create("unit:/" + unit), JavaFileObject.Kind.SOURCE) {
            public CharSequence getCharContent(boolean lenient) { return "package " + unit + ";" + text; }
            public boolean isNameCompatible(String name, Kind kind) { return !name.endsWith("-info"); }
        };
    }

    /** One bad unit fails the whole batch, so those are dropped and the rest compiled again. */
    void compile(List<JavaFileObject> sources) {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        JavaFileManager files = new ForwardingJavaFileManager<>(javac.getStandardFileManager(null, null, null)) {
            public JavaFileObject getJavaFileForOutput(Location at, String name, JavaFileObject.Kind kind, FileObject from) {
                return new SimpleJavaFileObject(URI.create("class:/" + name), kind) {
                    public OutputStream openOutputStream() { return classes.compute(name, (key, old) -> new ByteArrayOutputStream()); }
                };
            }
        };
        var options = List.of("-proc:none", "-nowarn", "-Xmaxerrs", "100000", "-XDstringConcat=inline");
        while (!sources.isEmpty()) {
            var found = new DiagnosticCollector<JavaFileObject>();
            if (javac.getTask(null, files, found, options, null, sources).call()) return;
            for (var problem : found.getDiagnostics())
                if (problem.getKind() == Diagnostic.Kind.ERROR && sources.remove(problem.getSource()))
                    errors.put(problem.getSource().getName().substring(1), problem.getMessage(Locale.US).replace('\n', ' '));
        }
    }

    Method find(String unit, String name, int arity) throws Exception {
        for (String declared : new TreeSet<>(classes.keySet()))
            if (declared.startsWith(unit + "."))
                for (Method method : loadClass(declared).getDeclaredMethods())
                    if (method.getName().equals(name) && method.getParameterCount() == arity) {
                        method.setAccessible(true);
                        return method;
                    }
        throw new NoSuchMethodException(name);
    }

    static String call(Method method, String line) throws Exception {
        Object[] args = new Reader(line).arguments(method.getGenericParameterTypes());
        List<String> before = Arrays.stream(args).map(Writer::argument).toList();
        Object self = Modifier.isStatic(method.getModifiers()) ? null : Reader.construct(method.getDeclaringClass(), 0).newInstance();
        var printed = new ByteArrayOutputStream();
        System.setOut(new PrintStream(printed));
        System.setErr(new PrintStream(printed) {
            /** Throwable prints its trace through this one overload. */
            public void println(Object line) {
                if (!new Throwable().getStackTrace()[1].getClassName().startsWith("java.lang.Throwable")) super.println(line);
                else if (line instanceof Throwable) print("(stack trace of " + line.getClass().getSimpleName() + ")\n");
            }
        });
        try {
            StringBuilder answer = new StringBuilder("returned " + Writer.write(method.invoke(self, args)));
            answer.append(" ").append(Writer.write(printed.toString()));
            for (int at = 0; at < args.length; at++)
                answer.append(Writer.argument(args[at]).equals(before.get(at)) ? " =" : " " + Writer.write(args[at]));
            return answer.toString();
        } catch (InvocationTargetException thrown) {
            Throwable cause = thrown.getCause();
            if (cause instanceof VirtualMachineError) return "exhausted";
            return "threw " + Writer.write(cause.getClass().getSimpleName()) + " " + Writer.write(cause.getMessage());
        }
    }

    public static void main(String[] arguments) throws Exception {
        List<String> lines = new BufferedReader(new InputStreamReader(System.in)).lines().toList();
        var out = new PrintStream(new BufferedOutputStream(System.out));
        var oracle = new Oracle();
        var sources = new ArrayList<JavaFileObject>();
        for (String line : lines)
            if (line.startsWith("U ")) sources.add(source("u" + sources.size(), Reader.text(line.substring(2))));
        oracle.compile(sources);
        var workers = Executors.newCachedThreadPool();
        int unit = -1;
        Method method = null;
        for (String line : lines) {
            String error = oracle.errors.get("u" + unit);
            if (line.startsWith("U ")) unit++;
            else if (line.startsWith("M ")) {
                String[] parts = line.split(" ");
                method = error == null ? oracle.find("u" + unit, parts[1], Integer.parseInt(parts[2])) : null;
            } else if (error != null) out.println("rejected " + error);
            else {
                Method called = method;
                var running = new CompletableFuture<Thread>();
                Future<String> answer = workers.submit(() -> running.complete(Thread.currentThread()) ? call(called, line.substring(1).trim()) : "");
                try {
                    out.println(answer.get(Long.parseLong(arguments[0]), TimeUnit.MILLISECONDS));
                } catch (TimeoutException hung) {
                    Thread.class.getMethod("stop").invoke(running.get());
                    out.println("exhausted");
                } catch (ExecutionException failure) {
                    out.println("failed " + failure.getCause().toString().replace('\n', ' '));
                }
            }
        }
        out.flush();
        Runtime.getRuntime().halt(0);
    }
}
