package twentyone.service;

import twentyone.session.Place;

/** A session that has something due. */
public record Due(Place place, long session, boolean isSlow) {}
