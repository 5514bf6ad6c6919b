package twentyone.app;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import okhttp3.ResponseBody;
import twentyone.setup.SetupException;

/** A small text file of the host's: UTF-8, or whatever its byte order mark says, as when PowerShell has written it. */
final class TextFile {
    private TextFile() {}

    static String read(Path file) throws IOException {
        String text = ResponseBody.create(Files.readAllBytes(file), null).string();
        // A letter that was lost could turn a path into that of a new, empty database.
        if (text.contains("\uFFFD")) {
            throw new SetupException(file + " is not UTF-8 text.\nSave it again with the encoding UTF-8.");
        }
        return text;
    }
}
