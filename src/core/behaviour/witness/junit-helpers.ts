// Java methods that a test holds where it needs them.

export const WITH = `static <T> T with(T object, String name, Object value) throws Exception {
    var field = object.getClass().getDeclaredField(name);
    field.setAccessible(true);
    field.set(object, value);
    return object;
}`;

/** Each side has classes of its own, and an array in a list equals only itself. */
export const CONTENTS = `static Object contents(Object value) throws Exception {
    if (value instanceof Enum) return ((Enum<?>) value).name();
    var parts = new ArrayList<Object>();
    if (value instanceof Object[] || value instanceof List) {
        for (Object item : value instanceof List ? ((List<?>) value).toArray() : (Object[]) value) parts.add(contents(item));
        return parts.toArray();
    }
    if (value == null || !value.getClass().isNestmateOf(new Object() {}.getClass())) return value;
    parts.add(value.getClass().getSimpleName());
    for (var field : value.getClass().getDeclaredFields()) {
        field.setAccessible(true);
        if (!java.lang.reflect.Modifier.isStatic(field.getModifiers())) parts.add(contents(field.get(value)));
    }
    return parts.toArray();
}`;
