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
import java.nio.file.attribute.UserPrincipal;
import java.nio.file.attribute.UserPrincipalNotFoundException;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Keeps the bot's files from the other users of the machine. On Windows, only the folders that it creates do, and their files inherit that. */
public final class PrivateFiles {
    private PrivateFiles() {}

    /**
     * Returns the folder that a file goes in. Any missing folders on the way to it are created, for their owner only.
     */
    public static Path createParent(Path file) throws IOException {
        Path folder = requireNonNull(file.toAbsolutePath().getParent());
        if (!Files.isDirectory(folder)) {
            if (folder.getParent() != null) {
                createParent(folder);
            }
            Files.createDirectories(folder, withMode(folder, "rwx------"));
            if (!hasModes(folder)) {
                allowOwnerAlone(folder);
            }
        }
        return folder;
    }

    private static void allowOwnerAlone(Path folder) throws IOException {
        AclFileAttributeView rights = Files.getFileAttributeView(folder, AclFileAttributeView.class);
        try {
            rights.setAcl(Stream.concat(Stream.of(rights.getOwner()), thisUser(folder).stream())
                    .distinct()
                    .map(who -> AclEntry.newBuilder()
                            .setType(AclEntryType.ALLOW)
                            .setPrincipal(who)
                            .setPermissions(AclEntryPermission.values())
                            .setFlags(AclEntryFlag.FILE_INHERIT, AclEntryFlag.DIRECTORY_INHERIT)
                            .build())
                    .toList());
        } catch (FileSystemException notOursToSet) {
            // A memory stick has no rights to set, and a share may keep that to its server.
        }
    }

    /** What is run "as administrator" belongs to that group, and its user would be locked out on their next ordinary run. */
    private static Optional<UserPrincipal> thisUser(Path folder) throws IOException {
        try {
            return Optional.of(folder.getFileSystem()
                    .getUserPrincipalLookupService()
                    .lookupPrincipalByName(System.getProperty("user.name")));
        } catch (UserPrincipalNotFoundException aService) {
            return Optional.empty();
        }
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
