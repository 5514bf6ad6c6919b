package twentyone.standin;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.utils.data.DataObject;

/** A channel, and the members typing and tapping in it. */
public final class FakeChannel {
    private static final int KEPT_MESSAGES = 50;

    public final long id;
    public final long server;
    public String memberLocale = "en-US";
    public String serverLocale = "en-US";

    /** Makes every reply private, as Discord does where a member may not use external apps. */
    public volatile boolean forcePrivate;

    /** What every member may do here. */
    public final Set<Permission> permissions =
            EnumSet.of(Permission.VIEW_CHANNEL, Permission.MESSAGE_SEND, Permission.MESSAGE_SEND_IN_THREADS);

    public final Set<Permission> botPermissions = EnumSet.copyOf(permissions);

    /** Members who may not write here, and users who are not in the server. */
    public final Set<Long> readers = new HashSet<>();

    public final Set<Long> strangers = new HashSet<>();

    /** For a thread. */
    public volatile boolean isLocked;

    volatile boolean hasBot = true;

    /** Who has brought the bot here by their own install, and alone has its commands. With 0, everyone has them. */
    volatile long installer;

    /** The channel that this is a thread of, or 0. */
    final long parent;

    private final FakeDiscord discord;
    private final TreeMap<Long, Seen> messages = new TreeMap<>();

    FakeChannel(FakeDiscord discord, long id, long server, long parent) {
        this.parent = parent;
        this.discord = discord;
        this.id = id;
        this.server = server;
    }

    public Seen slash(long member, String command, Object... options) {
        return answer(sendSlash(member, command, options));
    }

    public Seen count(long member, String numbers) {
        return slash(member, "count", "numbers", numbers);
    }

    public Seen menu(long member, String name, long target) {
        DataObject data = Payloads.json(
                "{'id':'1','type':2,'name':'%s','target_id':'%d','resolved':{'users':{'%d':%s}}}",
                name, target, target, Payloads.user(target));
        return answer(discord.interact(this, member, data, null));
    }

    /** Runs a command that was registered for this server alone. */
    public Seen serverCommand(long member, String command) {
        return answer(discord.interact(this, member, Payloads.command(command).put("guild_id", server), null));
    }

    /** Presses a button on the message as it was when seen. */
    public Seen click(long member, Seen message, String label) {
        return answer(sendClick(member, message, label));
    }

    public CompletableFuture<Seen> sendSlash(long member, String command, Object... options) {
        assertThat(installer).as("who has the commands").isIn(0L, member);
        return discord.interact(this, member, Payloads.command(command, options), null);
    }

    public CompletableFuture<Seen> sendClick(long member, Seen message, String label) {
        assertThat(message.buttons()).as(message.text()).containsKey(label);
        return discord.interact(
                this,
                member,
                Payloads.json("{'component_type':2,'id':1}")
                        .put("custom_id", message.buttons().get(label)),
                message);
    }

    public synchronized List<Seen> messages() {
        return List.copyOf(messages.values());
    }

    public Seen await(String text) {
        return Await.value(
                text,
                () -> messages().stream()
                        .filter(message -> message.text().contains(text))
                        .reduce((older, newer) -> newer));
    }

    /** Waits until the message is deleted, or has lost its buttons. */
    public void awaitNoButtons(Seen message) {
        Await.until(
                "buttons to go",
                () -> find(message.id())
                        .filter(left -> !left.buttons().isEmpty())
                        .isEmpty());
    }

    public synchronized void delete(Seen message) {
        messages.remove(message.id());
    }

    synchronized Optional<Seen> find(long message) {
        return Optional.ofNullable(messages.get(message));
    }

    synchronized Seen put(Seen message) {
        messages.put(message.id(), message);
        if (messages.size() > KEPT_MESSAGES) {
            messages.pollFirstEntry();
        }
        return message;
    }

    public static Seen answer(CompletableFuture<Seen> pending) {
        return pending.orTimeout(20, TimeUnit.SECONDS).join();
    }
}
