import math
import turtle


class Pen:
  """Where a shape goes: its origin, its length, and its turn in degrees."""

  def __init__(self, x, y, size, angle):
    self.x, self.y, self.color = x, y, None
    # The steps of one unit right and one unit up are complex numbers, x + y*1j.
    radians = math.radians(angle)
    self.right = size * complex(math.cos(radians), math.sin(radians))
    self.up = self.right * 1j

  @property
  def size(self) -> float:
    return max(abs(self.right), abs(self.up))

  @property
  def angle(self) -> float:
    return math.degrees(math.atan2(-self.up.real, self.up.imag))

  def at(self, right, up, turn=0, scale=1, stretch=1, shear=0, color=None):
    """The pen of a copy, as seen from this one. A stretch of -1 mirrors it."""
    cos = scale * math.cos(math.radians(turn))
    sin = scale * math.sin(math.radians(turn))
    a, b = stretch * cos, shear*cos - sin
    c, d = stretch * sin, shear*sin + cos
    return self.matrix(a, b, c, d, right, up, color)

  def matrix(self, a: float, b: float, c: float, d: float, e: float, f: float,
             color: 'str | None' = None) -> 'Pen':
    """The pen of a copy that takes (x, y) to (a*x + b*y + e, c*x + d*y + f)."""
    step = e*self.right + f*self.up
    pen = Pen(self.x + step.real, self.y + step.imag, 0, 0)
    pen.right = a*self.right + c*self.up
    pen.up = b*self.right + d*self.up
    pen.color = self.color or color
    return pen


def polygon(p, corners):
  points = [p.at(right, up) for right, up in corners]
  turtle.color(p.color or 'black')
  turtle.penup()
  turtle.goto(points[-1].x, points[-1].y)
  turtle.pendown()
  turtle.begin_fill()
  for point in points:
    turtle.goto(point.x, point.y)
  turtle.end_fill()
