package twentyone.discord.command;

import static twentyone.discord.command.CommandOption.KNOCKOUT;
import static twentyone.discord.command.CommandOption.RIVAL;
import static twentyone.discord.command.CommandOption.SECONDS;
import static twentyone.discord.command.CommandOption.SLOW;
import static twentyone.discord.command.CommandOption.STARS;
import static twentyone.discord.command.CommandOption.STYLE;
import static twentyone.discord.command.CommandOption.withHouseRules;
import static twentyone.discord.command.Handler.button;
import static twentyone.discord.command.Handler.command;

import jakarta.inject.Inject;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import net.dv8tion.jda.api.entities.User;
import twentyone.discord.delivery.Boards;
import twentyone.discord.delivery.Reply;
import twentyone.discord.view.Action;
import twentyone.discord.view.ButtonId;
import twentyone.discord.view.NoticeView;
import twentyone.discord.view.Pings;
import twentyone.game.Style;
import twentyone.service.Change;
import twentyone.service.GameService;
import twentyone.service.InvitationService;
import twentyone.session.Mode;
import twentyone.session.Request;
import twentyone.session.Session;
import twentyone.settings.Choices;
import twentyone.settings.Overrides;

/** Challenges, parties and rematches. */
record InvitationCommands(
        InvitationService invitations, GameService games, SoloCommands solo, HomeCard card, Boards boards) {
    /** With five people, a single round would give each about two taps. */
    private static final Choices PARTY_OF_THE_CARD = new Choices(Overrides.NONE, false, Style.REVERSE, true);

    @Inject
    InvitationCommands {}

    List<Handler> handlers() {
        return List.of(
                command("twentyone challenge", this::challenge, withHouseRules(RIVAL, STARS, SLOW, SECONDS)),
                command("twentyone open", this::challengeAnyone, withHouseRules(STARS, SLOW, SECONDS)),
                command("twentyone party", this::party, withHouseRules(STYLE, KNOCKOUT, SECONDS)),
                command(TopCommand.CHALLENGE.title, this::challenge),
                onCard(Action.HOME_DUEL, request -> invitations.challengeAnyone(request, Choices.ofStars(false))),
                onCard(Action.HOME_STARS_DUEL, request -> invitations.challengeAnyone(request, Choices.ofStars(true))),
                onCard(Action.HOME_PARTY, request -> invitations.party(request, PARTY_OF_THE_CARD)),
                forWriters(
                        Action.ACCEPT,
                        (input, id) -> pingRival(
                                input, boards.announceDisplaced(invitations.accept(input.request(), id.subject())))),
                button(
                        Action.DECLINE,
                        (input, id) -> Reply.sameBoard(invitations.decline(input.request(), id.subject()))),
                button(
                        Action.CANCEL,
                        (input, id) -> Reply.sameBoard(invitations.withdraw(input.request(), id.subject()))),
                forWriters(
                        Action.JOIN, (input, id) -> Reply.sameBoard(invitations.join(input.request(), id.subject()))),
                button(Action.LEAVE, (input, id) -> Reply.sameBoard(invitations.leave(input.request(), id.subject()))),
                forWriters(Action.START, this::begin),
                button(Action.REMATCH, this::rematch));
    }

    /** A button that opens or joins a game, which a member who may not write in the channel may not do. */
    private static Handler forWriters(Action action, BiFunction<Input, ButtonId, Reply> reply) {
        return button(action, (input, id) -> {
            input.requireRightToSend();
            return reply.apply(input, id);
        });
    }

    /** The card is private, so it stays, and the invitation is a post of its own. */
    private Handler onCard(Action action, Function<Request, Session> invite) {
        return forWriters(
                action,
                (input, id) -> new Reply.EditThenPost(
                        card.draw(input, List.of()), invite.apply(input.request()), Pings.NOBODY));
    }

    private Reply challengeAnyone(Input input) {
        return Reply.newBoard(invitations.challengeAnyone(input.request(), input.choices()), Pings.NOBODY);
    }

    private Reply challenge(Input input) {
        User rival = input.subject().orElseThrow();
        if (rival.getIdLong() == input.event().getJDA().getSelfUser().getIdLong()) {
            return solo.start(input);
        }
        if (rival.isBot()) {
            return new Reply.Private(NoticeView.draw(input.text().get("refusal.bot")));
        }
        if (rival.getIdLong() != input.member() && !input.subjectMaySend()) {
            return new Reply.Private(NoticeView.about(
                    rival.getIdLong(),
                    input.rights().named().isEmpty() ? "refusal.not_member" : "refusal.no_access",
                    input.text()));
        }
        return pingRival(input, invitations.challenge(input.request(), rival.getIdLong(), input.choices()));
    }

    private Reply party(Input input) {
        return Reply.newBoard(invitations.party(input.request(), input.choices()), Pings.NOBODY);
    }

    private Reply begin(Input input, ButtonId id) {
        Session party = boards.announceDisplaced(invitations.begin(input.request(), id.subject()));
        return Reply.newBoard(party, Pings.everyPlayer(party));
    }

    private Reply rematch(Input input, ButtonId id) {
        if (games.find(input.place(), id.subject())
                .filter(old -> old.mode() == Mode.COMPUTER)
                .isPresent()) {
            return solo.rematch(input, id);
        }
        input.requireRightToSend();
        Change change = invitations.rematch(input.request(), id.subject());
        Session next = boards.announceDisplaced(change);
        // The tap was on the result and not on the lobby, so the answer cannot be the lobby's edit.
        if (next.mode() == Mode.PARTY && change.before().isPresent() && boards.canRedraw(next)) {
            boards.announce(next);
            return new Reply.Private(NoticeView.about(next.host(), "done.join", input.text()));
        }
        return pingRival(input, next);
    }

    private static Reply pingRival(Input input, Session session) {
        return Reply.newBoard(session, Pings.rivalOf(session, input.member()));
    }
}
