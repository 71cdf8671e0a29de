package flash;

import java.util.List;

/** Named files that outlast the battery. */
public interface Flash {
    /** The names of all files, in no particular order. */
    List<String> names();

    /** A file's text, which is empty if there is no such file. */
    String read(String name);

    /** Creates or replaces a file. */
    void write(String name, String text);

    /** Adds to the end of a file, which is created if need be. */
    void append(String name, String text);

    /** Does nothing if there is no such file. */
    void delete(String name);
}
