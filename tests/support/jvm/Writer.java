import java.lang.reflect.*;
import java.math.*;
import java.util.*;

/** Describes a value in the words that wire.ts reads. */
class Writer {
    static String text(String text) {
        var hex = new StringBuilder("s");
        for (char unit : text.toCharArray()) hex.append(Integer.toHexString(0x10000 | unit), 1, 5);
        return hex.toString();
    }

    static String all(String head, Collection<?> items) {
        var words = new StringBuilder(head);
        for (Object item : items) words.append(' ').append(write(item));
        return words.toString();
    }

    static String object(String type, Object... fields) { return all("o" + fields.length + ":" + type, Arrays.asList(fields)); }

    /** Reading an iterator would use it up. */
    static String argument(Object value) {
        boolean isOpaque = value instanceof Iterator || value instanceof Enumeration || value instanceof Random || value instanceof Comparator;
        return isOpaque || (value != null && value.getClass().isSynthetic()) ? "" : write(value);
    }

    static String write(Object value) {
        if (value == null) return "n";
        Class<?> cls = value.getClass();
        if (value instanceof Boolean) return "b" + value;
        if (value instanceof Character letter) return "c" + (int) letter;
        if (value instanceof CharSequence) return text(value.toString());
        if (value instanceof BigInteger) return "i" + value;
        if (value instanceof Double || value instanceof Float) return "o1:" + cls.getSimpleName() + " d" + ((Number) value).doubleValue();
        if (value instanceof Number && !(value instanceof BigDecimal)) return "o1:" + cls.getSimpleName() + " i" + value;
        if (value instanceof Date date) return "t" + date.getTime();
        if (value instanceof Calendar calendar) return "t" + ((Calendar) calendar.clone()).getTimeInMillis();
        if (value instanceof Collection<?> items) return all((value instanceof Set ? "S" : "L") + items.size(), items);
        var items = new ArrayList<Object>();
        if (value instanceof Map<?, ?> map) {
            map.forEach((key, of) -> Collections.addAll(items, key, of));
            return all("M" + map.size(), items);
        }
        if (value instanceof Enumeration<?> rest) return write(Collections.list(rest));
        if (value instanceof Iterator<?> rest) rest.forEachRemaining(items::add);
        if (cls.isArray()) for (int at = 0; at < Array.getLength(value); at++) items.add(Array.get(value, at));
        if (cls.isArray() || value instanceof Iterator) return write(items);
        if (value instanceof Class<?> type) return object(type.getSimpleName() + ".class");
        if (value instanceof Enum<?> constant) return object(constant.getDeclaringClass().getSimpleName() + "." + constant.name());
        if (value instanceof Map.Entry<?, ?> entry) return object("Map.entry", entry.getKey(), entry.getValue());
        if (value instanceof Optional<?> optional) return object("Optional", (Object) optional.orElse(null));
        if (value instanceof Throwable thrown) return object(cls.getSimpleName(), thrown.getMessage(), thrown.getCause());
        if (cls == Object.class) return object("Object");
        if (cls.getName().startsWith("java.")) return object(cls.getSimpleName(), value.toString());
        return object(cls.getSimpleName(), fieldsOf(value, cls).toArray());
    }

    static List<Object> fieldsOf(Object value, Class<?> cls) {
        List<Object> values = cls.getSuperclass() == null ? new ArrayList<>() : fieldsOf(value, cls.getSuperclass());
        for (Field field : cls.getDeclaredFields()) {
            if (Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) continue;
            field.setAccessible(true);
            try { values.add(field.get(value)); } catch (IllegalAccessException never) { throw new AssertionError(never); }
        }
        return values;
    }
}
