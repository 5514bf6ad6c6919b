package twentyone.standin;

import com.google.common.base.Splitter;
import java.util.List;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.utils.data.DataArray;
import net.dv8tion.jda.api.utils.data.DataObject;

/** The JSON that Discord sends, cut down to what JDA needs. */
final class Payloads {
    private Payloads() {}

    @SuppressWarnings("AnnotateFormatMethod") // a wrong format fails every test that uses it
    static DataObject json(String format, Object... arguments) {
        return DataObject.fromJson(format.formatted(arguments).replace('\'', '"'));
    }

    static DataObject user(long id) {
        return json(
                "{'id':'%d','username':'member%d','discriminator':'0','bot':%b,'verified':true,'mfa_enabled':false}",
                id, id, id == FakeDiscord.BOT || id == FakeDiscord.OTHER_BOT);
    }

    static DataObject member(long id) {
        return json("{'roles':[],'joined_at':'2024-01-01T00:00:00Z','flags':0,'permissions':'3072'}")
                .put("user", user(id));
    }

    static DataObject channel(FakeChannel channel) {
        if (channel.parent != 0) {
            return json("""
            {'id':'%d','type':11,'guild_id':'%d','parent_id':'%d','owner_id':'1','name':'thread','message_count':0,
             'member_count':1,'thread_metadata':{'archived':false,'locked':%b,'auto_archive_duration':60,
                                                 'archive_timestamp':'2024-01-01T00:00:00Z'}}""", channel.id, channel.server, channel.parent, channel.isLocked);
        }
        return channel.server == 0
                ? json("{'id':'%d','type':1}", channel.id)
                        .put(
                                "recipients",
                                DataArray.empty().add(user(channel.hasBot ? FakeDiscord.BOT : channel.installer)))
                : json(
                        "{'id':'%d','type':0,'guild_id':'%d','name':'games','position':0,'permission_overwrites':[],'permissions':'3072'}",
                        channel.id, channel.server);
    }

    static DataObject server(long id, List<FakeChannel> channels) {
        return json("""
                {'id':'%1$d','name':'server','owner_id':'1','afk_timeout':300,'verification_level':0,'mfa_level':0,
                 'default_message_notifications':0,'explicit_content_filter':0,'member_count':1,'features':[],
                 'roles':[{'id':'%1$d','name':'@everyone','permissions':'3072','position':0,'hoist':false,'flags':0,
                           'managed':false,'mentionable':false,'colors':{'primary_color':0}}],
                 'threads':[],'emojis':[],'stickers':[],'voice_states':[],'guild_scheduled_events':[]}""", id)
                .put("preferred_locale", channels.get(0).serverLocale)
                .put("members", DataArray.empty().add(member(FakeDiscord.BOT)))
                .put(
                        "channels",
                        DataArray.fromCollection(channels.stream()
                                .filter(channel -> channel.parent == 0)
                                .map(Payloads::channel)
                                .toList()));
    }

    static DataObject message(FakeChannel channel, Seen message) {
        return json("""
                {'id':'%d','channel_id':'%d','type':0,'tts':false,'pinned':false,'mention_everyone':false,
                 'mentions':[],'mention_roles':[],'attachments':[],'embeds':[]}""", message.id(), channel.id)
                .put("content", message.text())
                .put(
                        "components",
                        message.buttons().isEmpty()
                                ? DataArray.empty()
                                : DataArray.empty()
                                        .add(
                                                json(
                                                        "{'type':1,'id':1,'components':[{'type':2,'id':2,'style':1,'label':'Any','custom_id':'any'}]}")))
                .put("flags", message.isPrivate() ? 64 : 0)
                .put("author", user(FakeDiscord.BOT));
    }

    static DataObject interaction(long id, FakeChannel channel, long member, int type, DataObject data) {
        DataObject payload = json("""
                {'id':'%1$d','token':'token%1$d','type':%2$d,'application_id':'%3$d','channel_id':'%4$d','locale':'%5$s',
                 'entitlements':[]}""", id, type, FakeDiscord.BOT, channel.id, channel.memberLocale)
                .put(
                        "authorizing_integration_owners",
                        channel.installer == 0
                                ? json("{'0':'%d'}", channel.server)
                                : json("{'1':'%d'}", channel.installer))
                .put("channel", channel(channel))
                .put("data", data);
        data.optObject("resolved").ifPresent(resolved -> {
            DataObject members = DataObject.empty();
            resolved.getObject("users").keys().stream()
                    .map(Long::valueOf)
                    .filter(user -> channel.server != 0 && !channel.strangers.contains(user))
                    .forEach(user -> members.put(
                            "" + user,
                            member(user)
                                    .put(
                                            "permissions",
                                            ""
                                                    + (channel.readers.contains(user)
                                                            ? Permission.VIEW_CHANNEL.getRawValue()
                                                            : Permission.getRaw(channel.permissions)))));
            if (channel.server != 0) {
                resolved.put("members", members);
            }
        });
        return channel.server == 0
                ? payload.put("context", channel.hasBot ? 1 : 2).put("user", user(member))
                : payload.put("context", 0)
                        .put("member", member(member).put("permissions", "" + Permission.getRaw(channel.permissions)))
                        .put("app_permissions", "" + Permission.getRaw(channel.botPermissions))
                        .put("guild_id", channel.server)
                        .put("guild_locale", channel.serverLocale)
                        .put("guild", json("{'id':'%d','features':[]}", channel.server));
    }

    /** A command as Discord gives it back. Its id follows from its name. */
    static DataObject registered(DataObject command) {
        return json(
                        "{'id':'%d','application_id':'%d','type':%d,'version':'1','description':''}",
                        Math.abs((long) command.getString("name").hashCode()), FakeDiscord.BOT, command.getInt("type"))
                .put("name", command.getString("name"));
    }

    /** Options alternate names and values. A {@code Long} is a member. */
    static DataObject command(String fullName, Object... options) {
        DataObject users = DataObject.empty();
        DataArray given = DataArray.empty();
        for (int i = 0; i < options.length; i += 2) {
            Object value = options[i + 1];
            int type = value instanceof Long ? 6 : value instanceof Boolean ? 5 : value instanceof Integer ? 4 : 3;
            given.add(json("{'name':'%s','type':%d}", options[i], type)
                    .put("value", type == 6 ? value.toString() : value));
            if (value instanceof Long member) {
                users.put(member.toString(), user(member));
            }
        }
        List<String> words = Splitter.on(' ').splitToList(fullName);
        return json("{'id':'1','type':1,'name':'%s'}", words.get(0))
                .put("resolved", DataObject.empty().put("users", users))
                .put(
                        "options",
                        words.size() == 1
                                ? given
                                : DataArray.empty()
                                        .add(json("{'type':1,'name':'%s'}", words.get(1))
                                                .put("options", given)));
    }
}
