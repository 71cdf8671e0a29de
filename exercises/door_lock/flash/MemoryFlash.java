package flash;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

public final class MemoryFlash implements Flash {
    private final Map<String, String> files = new HashMap<>();

    @Override
    public List<String> names() {
        return new ArrayList<>(files.keySet());
    }

    @Override
    public String read(String name) {
        return files.getOrDefault(name, "");
    }

    @Override
    public void write(String name, String text) {
        files.put(name, text);
    }

    @Override
    public void append(String name, String text) {
        files.merge(name, text, String::concat);
    }

    @Override
    public void delete(String name) {
        files.remove(name);
    }

    @Override
    public String toString() {
        return files.toString();
    }
}
