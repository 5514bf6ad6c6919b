package twentyone.discord;

import twentyone.discord.delivery.Reply;
import twentyone.discord.runtime.Meters.Outcome;

/** What an input gets, and how the metrics count it. */
record Answer(Outcome outcome, Reply reply) {
    static Answer accepted(Reply reply) {
        return new Answer(Outcome.ACCEPTED, reply);
    }
}
