#pragma once

class QOpenGLWidget;

namespace farfell {

/// Makes Qt's last step of each frame cheaper, for a software rasteriser.
///
/// Qt puts a frame in its window by drawing two textures over all of it, pixel for pixel: the
/// frame, and then the widgets. It filters both bilinearly, and reads the second even when no
/// widget is showing, which together takes a quarter of the time of a frame. This turns the
/// filtering off, and has the second texture read as transparent for as long as that is all that it
/// holds.
void trimComposition(QOpenGLWidget& widget);

}  // namespace farfell
