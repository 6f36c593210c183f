// A camera that wanders: it turns now one way and now the other, and mostly looks where it goes.

const RADIANS = Math.PI / 180;

/**
 * @param {number} steepest The most that it climbs or dips, in radians.
 * @returns {Pilot}
 */
export function voyage(steepest) {
  const voyager = [0, 0, 0];
  let [heading, travelled] = [0.4, 0];

  return (seconds, { time, turning, speedRun }) => {
    const helm = 0.7 * Math.sin(time * 0.11) + 0.3 * Math.sin(time * 0.047 + 2);
    heading += helm * turning * RADIANS * seconds;
    const course = heading + 0.35 * Math.sin(time * 0.06);
    const climb = steepest * Math.sin(time * 0.083);
    const way = speedRun - travelled;
    travelled = speedRun;
    voyager[0] += way * Math.cos(climb) * Math.sin(course);
    voyager[1] += way * Math.sin(climb);
    voyager[2] += way * Math.cos(climb) * Math.cos(course);
    return { voyager, heading, climb };
  };
}
