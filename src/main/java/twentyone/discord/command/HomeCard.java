package twentyone.discord.command;

import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import twentyone.discord.view.Draft;
import twentyone.discord.view.HelpView;
import twentyone.puzzle.DailyPosts;
import twentyone.service.GameService;
import twentyone.settings.Settings;

/** The card of {@code /twentyone help}, as one member sees it in one place. */
record HomeCard(Settings settings, GameService games, DailyPosts posts) {
    @Inject
    HomeCard {}

    /** With {@code commandNames}, it lists those. */
    Draft draw(Input input, List<String> commandNames) {
        long server = input.place().server();
        List<String> tips = new ArrayList<>();
        if (games.hasGamesBesides(input.place(), input.member())) {
            tips.add("games.elsewhere");
        }
        if (input.managesServer() && !input.isFromOutside() && posts.of(server).isEmpty()) {
            tips.add("help.post");
        }
        return HelpView.draw(settings.of(server), input.request().isAlone(), commandNames, tips, input.text());
    }
}
