package org.liftplan.core.queues.scheduler;

import org.liftplan.core.queues.config.Resources;

/** A running container. The serial number tells it from its twins. */
record SimContainer(int serial, SimApp app, SimNode node, Resources size, boolean master) {}
