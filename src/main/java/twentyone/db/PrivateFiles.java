package twentyone.db;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Sets;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclEntryFlag;
import java.nio.file.attribute.AclEntryPermission;
import java.nio.file.attribute.AclEntryType;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Set;

/** Keeps the bot's files from the other users of the machine. On Windows, only the folders that it creates do, and their files inherit that. */
public final class PrivateFiles {
    private PrivateFiles() {}

    /**
     * Returns the folder that a file goes in. Any missing folders on the way to it are created, for their owner only.
     */
    public static Path createParent(Path file) throws IOException {
        Path folder = requireNonNull(file.toAbsolutePath().getParent());
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder, withMode(folder, "rwx------"));
            if (!hasModes(folder) && Files.getFileStore(folder).supportsFileAttributeView("acl")) {
                allowOwnerAlone(Files.getFileAttributeView(folder, AclFileAttributeView.class));
            }
        }
        return folder;
    }

    private static void allowOwnerAlone(AclFileAttributeView folder) throws IOException {
        folder.setAcl(List.of(AclEntry.newBuilder()
                .setType(AclEntryType.ALLOW)
                .setPrincipal(folder.getOwner())
                .setPermissions(AclEntryPermission.values())
                .setFlags(AclEntryFlag.FILE_INHERIT, AclEntryFlag.DIRECTORY_INHERIT)
                .build()));
    }

    /** Opens a file for writing. If it has to be created, it is for its owner only. */
    static FileChannel open(Path file) throws IOException {
        return FileChannel.open(
                file, Set.of(StandardOpenOption.CREATE, StandardOpenOption.WRITE), withMode(file, "rw-------"));
    }

    /** Takes away the access of "others". The group keeps its own, which a host may have granted on purpose. */
    static void hideFromOthers(Path file) throws IOException {
        if (hasModes(file) && Files.exists(file)) {
            Set<PosixFilePermission> mode = Files.getPosixFilePermissions(file);
            if (mode.removeAll(PosixFilePermissions.fromString("------rwx"))) {
                Files.setPosixFilePermissions(file, mode);
            }
        }
    }

    /**
     * Keeps a file usable by whoever used the one that it replaces, because the bot may run as another user. Only root may give
     * a file away, so an ordinary user keeps it, and can only pass on the group's access.
     */
    static void handOver(Path file, Path replaced) throws IOException {
        if (!hasModes(file)) {
            return;
        }
        boolean exists = Files.exists(replaced);
        PosixFileAttributes old = Files.readAttributes(
                exists ? replaced : requireNonNull(replaced.getParent()), PosixFileAttributes.class);
        PosixFileAttributeView attributes = Files.getFileAttributeView(file, PosixFileAttributeView.class);
        try {
            if (exists) {
                attributes.setGroup(old.group());
                attributes.setPermissions(Sets.union(
                        PosixFilePermissions.fromString("rw-------"),
                        Sets.intersection(old.permissions(), PosixFilePermissions.fromString("---rw----"))));
            }
            attributes.setOwner(old.owner());
        } catch (FileSystemException notPermitted) {
            // The file stays with the user who restored it.
        }
    }

    private static FileAttribute<?>[] withMode(Path path, String mode) {
        return hasModes(path)
                ? new FileAttribute<?>[] {PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(mode))}
                : new FileAttribute<?>[0];
    }

    private static boolean hasModes(Path path) {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix");
    }
}
