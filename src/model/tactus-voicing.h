/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

/* A keys note's x_vel and x_pan, both of which are scales of decibels in EZ2. A gain is a factor.
 * A balance goes from -1, left, to 1, and the far side loses that part of its gain. */

#define TACTUS_FULL_VELOCITY 127
#define TACTUS_CENTRE_PAN 64

float tactus_velocity_to_gain (int velocity);
float tactus_pan_to_balance (int pan);

/* The nearest. */
int tactus_velocity_from_gain (double gain);
int tactus_pan_from_balance (double balance);
