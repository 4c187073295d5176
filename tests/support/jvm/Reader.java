import java.lang.reflect.*;
import java.math.*;
import java.util.*;

/** Builds arguments from the words that wire.ts writes, by the types that the method declares. */
class Reader {
    static final Map<String, Class<?>> NAMED = new HashMap<>();
    static final Map<Class<?>, Class<?>> IMPLEMENTATIONS = Map.of(
        Queue.class, LinkedList.class, Deque.class, LinkedList.class, SortedSet.class, TreeSet.class,
        NavigableSet.class, TreeSet.class, SortedMap.class, TreeMap.class, NavigableMap.class, TreeMap.class);

    static {
        for (Class<?> type : new Class<?>[] {
            boolean.class, byte.class, short.class, char.class, int.class, long.class, float.class, double.class, void.class,
            Boolean.class, Byte.class, Short.class, Character.class, Integer.class, Long.class, Float.class, Double.class,
            Void.class, String.class, Object.class, Number.class, Comparable.class, Date.class, List.class, ArrayList.class,
            Vector.class, StringBuffer.class, int[].class, byte[].class, char[].class, double[].class, String[].class,
            Object[].class, Exception.class, RuntimeException.class, IllegalStateException.class, Error.class,
        }) NAMED.put(type.getSimpleName().toLowerCase().replace("[]", "array") + (type.isPrimitive() ? "!" : ""), type);
    }

    final Iterator<String> words;

    Reader(String line) { words = Arrays.asList(line.split(" ")).iterator(); }

    static String text(String hex) {
        var text = new StringBuilder();
        for (int at = 0; at < hex.length(); at += 4) text.append((char) Integer.parseInt(hex, at, at + 4, 16));
        return text.toString();
    }

    static Class<?> raw(Type type) {
        if (type instanceof Class<?> plain) return plain;
        if (type instanceof ParameterizedType generic) return raw(generic.getRawType());
        if (type instanceof GenericArrayType array) return raw(array.getGenericComponentType()).arrayType();
        return raw(bound(type));
    }

    static Type bound(Type type) {
        if (type instanceof WildcardType wild) return bound(wild.getLowerBounds().length > 0 ? wild.getLowerBounds()[0] : wild.getUpperBounds()[0]);
        return type instanceof TypeVariable<?> variable ? bound(variable.getBounds()[0]) : type;
    }

    static Type argument(Type type, int at) {
        return bound(type) instanceof ParameterizedType generic ? generic.getActualTypeArguments()[at] : Object.class;
    }

    static Constructor<?> construct(Class<?> type, int arity) {
        Constructor<?> found = Arrays.stream(type.getDeclaredConstructors()).filter(each -> each.getParameterCount() == arity).findFirst().get();
        found.setAccessible(true);
        return found;
    }

    Object[] arguments(Type[] types) throws Exception {
        Object[] values = new Object[types.length];
        for (int at = 0; at < types.length; at++) {
            String word = words.next();
            values[at] = word.charAt(0) == '@' ? values[Integer.parseInt(word.substring(1))] : read(word, types[at]);
        }
        return values;
    }

    Object read(Type type) throws Exception { return read(words.next(), type); }

    Object read(String word, Type type) throws Exception {
        Class<?> cls = raw(type);
        String rest = word.substring(1);
        String name = cls.getSimpleName().toLowerCase();
        return switch (word.charAt(0)) {
            case 'n' -> null;
            case 'b' -> Boolean.valueOf(rest);
            case 'c' -> (char) Integer.parseInt(rest);
            case 'd' -> name.equals("float") ? (Object) (float) Double.parseDouble(rest) : (Object) Double.parseDouble(rest);
            case 'i' -> switch (name) {
                case "byte" -> (Object) Byte.valueOf(rest);
                case "short" -> Short.valueOf(rest);
                case "long" -> Long.valueOf(rest);
                case "biginteger" -> new BigInteger(rest);
                default -> Integer.valueOf(rest);
            };
            case 's' -> name.startsWith("stringbu") ? cls.getConstructor(String.class).newInstance(text(rest)) : new String(text(rest));
            case 't' -> {
                var calendar = new GregorianCalendar();
                calendar.setTimeInMillis(Long.parseLong(rest));
                yield name.endsWith("calendar") ? calendar : calendar.getTime();
            }
            case 'o' -> object(rest.substring(rest.indexOf(':') + 1), Integer.parseInt(rest.substring(0, rest.indexOf(':'))), type);
            default -> container(word.charAt(0), Integer.parseInt(rest), type);
        };
    }

    @SuppressWarnings({"unchecked", "rawtypes"})
    Object container(char kind, int size, Type type) throws Exception {
        Class<?> cls = raw(type);
        if (cls.isArray()) {
            Object array = Array.newInstance(cls.componentType(), size);
            Type item = type instanceof GenericArrayType generic ? generic.getGenericComponentType() : cls.componentType();
            for (int at = 0; at < size; at++) Array.set(array, at, read(item));
            return array;
        }
        Class<?> plain = kind == 'M' ? HashMap.class : kind == 'S' ? HashSet.class : ArrayList.class;
        Object made = (cls.isInterface() || cls == Object.class ? IMPLEMENTATIONS.getOrDefault(cls, plain) : cls).getConstructor().newInstance();
        for (int at = 0; at < size; at++)
            if (made instanceof Map map) map.put(read(argument(type, 0)), read(argument(type, 1)));
            else ((Collection) made).add(read(argument(type, 0)));
        if (cls == Enumeration.class) return Collections.enumeration((List) made);
        return cls == Iterator.class ? ((List) made).iterator() : cls == ListIterator.class ? ((List) made).listIterator() : made;
    }

    Object object(String name, int count, Type type) throws Exception {
        Class<?> cls = raw(type);
        String key = name.replace(".class", "").replace("[]", "array").toLowerCase();
        String member = name.replaceAll(".*\\.|\\(\\)", "");
        if (name.endsWith(".class")) return NAMED.get(name.matches("[a-z]+\\.class") ? key + "!" : key);
        if (name.endsWith("()")) return cls.getMethod(member).invoke(null);
        if (cls.isEnum()) return Arrays.stream(cls.getEnumConstants()).filter(each -> ((Enum<?>) each).name().equals(member)).findFirst().get();
        if (cls == Optional.class) return Optional.ofNullable(read(argument(type, 0)));
        if (cls == BigDecimal.class) return new BigDecimal((Double) read(double.class));
        if (Throwable.class.isAssignableFrom(cls))
            return NAMED.get(key).getConstructor(String.class, Throwable.class).newInstance(read(String.class), read(Throwable.class));
        if (cls == Locale.class) return new Locale((String) read(String.class), (String) read(String.class), (String) read(String.class));
        if (cls == Random.class) return new Random((Long) read(long.class));
        if (cls == StringTokenizer.class) return new StringTokenizer((String) read(String.class));
        if (cls.getName().startsWith("java.")) return read(NAMED.get(key));
        Constructor<?> constructor = construct(cls, count);
        return constructor.newInstance(arguments(constructor.getGenericParameterTypes()));
    }
}
