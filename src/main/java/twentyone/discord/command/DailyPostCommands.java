package twentyone.discord.command;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static twentyone.discord.command.CommandOption.HOUR;
import static twentyone.discord.command.CommandOption.POST;

import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import net.dv8tion.jda.api.requests.ErrorResponse;
import twentyone.discord.daily.DailyPoster;
import twentyone.discord.delivery.Reply;
import twentyone.discord.runtime.Failures;
import twentyone.discord.runtime.Lanes;
import twentyone.discord.view.Draft;
import twentyone.discord.view.NoticeView;
import twentyone.discord.view.SettingsView;
import twentyone.puzzle.DailyPosts;
import twentyone.session.DiscordTime;
import twentyone.session.Place;
import twentyone.text.Text;

/** Turns a server's daily post on and off. */
record DailyPostCommands(DailyPosts posts, DailyPoster poster, Lanes lanes, DiscordTime time) {
    /** If the trial takes longer, its outcome follows as an edit. */
    private static final Duration PATIENCE = Duration.ofMillis(1200);

    @Inject
    DailyPostCommands {}

    List<Handler> handlers() {
        return List.of(Handler.waitingCommand("twentyone-admin daily", this::set, POST, HOUR));
    }

    private CompletableFuture<Reply> set(Input input) {
        Text text = input.text();
        if (!input.isSet(POST)) {
            posts.turnOff(input.place().server());
            return completedFuture(new Reply.Private(NoticeView.draw(SettingsView.dailyPost(Optional.empty(), text))));
        }
        if (input.isFromOutside()) {
            return completedFuture(new Reply.Private(NoticeView.draw(text.get("post.needs_bot"))));
        }
        CompletableFuture<Draft> outcome = tryAndTurnOn(input).thenApply(NoticeView::draw);
        return outcome.<Reply>thenApply(Reply.Private::new)
                .completeOnTimeout(
                        new Reply.Pending(NoticeView.draw(text.get("post.trying")), outcome),
                        PATIENCE.toMillis(),
                        MILLISECONDS);
    }

    /** The first post is a trial, and nothing is stored unless it appears. Changing only the hour needs none. */
    private CompletableFuture<String> tryAndTurnOn(Input input) {
        Place place = input.place();
        boolean hasHadTodays = posts.of(place.server())
                .filter(post ->
                        post.place().equals(place) && post.day().equals(time.today()) && !post.isPausedAt(time.now()))
                .isPresent();
        CompletableFuture<Void> trial = hasHadTodays
                ? completedFuture(null)
                : poster.send(
                        place,
                        requireNonNull(input.event().getGuild()),
                        time.today(),
                        input.event().getIdLong());
        return trial.thenCompose(sent -> lanes.call(place, () -> posts.turnOn(place, input.number(HOUR))))
                .thenApply(post -> SettingsView.dailyPost(Optional.of(post), input.text()))
                .exceptionally(failure -> whyNot(failure, input));
    }

    private static String whyNot(Throwable failure, Input input) {
        Text text = input.text();
        if (Failures.is(failure, ErrorResponse.MISSING_ACCESS)) {
            return text.get("post.needs", text.get("post.view"));
        }
        return Failures.is(failure, ErrorResponse.MISSING_PERMISSIONS)
                ? text.get(
                        "post.needs",
                        text.get(input.event().getChannelType().isThread() ? "post.threads" : "post.send"))
                : text.get("post.failed");
    }
}
