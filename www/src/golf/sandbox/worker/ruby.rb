# Runs a golfer's Ruby. The last expression is what ruby.ts is given, and interpreter.ts describes its methods.
#
# It requires no library and names nothing at the top level, so a program cannot come to rely on anything of ours.

$:.concat Dir['/usr/local/lib/ruby/gems/*/gems/*/lib']
$0 = 'program.rb'
$VERBOSE = nil
# A line is then on show even if the program has to be stopped.
$stdout.sync = true

# No other program can be started here, but `dd` and `cat` in backticks are a common way to read the input.
module Kernel
  private def `(command)
    raise NotImplementedError, 'shell' unless %w[dd cat].include?(command.strip)

    STDIN.read
  end
end

# The methods and constants belong to one nameless object, which keeps them out of a program's sight.
class << Object.new
  FILE = 'program.rb'
  MAIN = TOPLEVEL_BINDING.receiver
  BUILT_IN_GLOBALS = global_variables
  BUILT_IN_CONSTANTS = Object.constants
  # An enumerator may never end.
  MAX_ITEMS = 100_000
  MAX_DEPTH = 20
  # What an error says of a size or an index that a 64-bit Ruby might have taken.
  PAST_32_BITS = /too big to convert into '(unsigned )?long'|\d out of range of integer/

  # A function that the code defines. `place` is its line and column, and `source` its text.
  Definition = Struct.new(:name, :value, :place, :source)

  def perform(request)
    method_name, *arguments = request
    json({ ending: 'finished', **outcome_of(method_name, arguments) })
  end

  private

  def outcome_of(method_name, arguments)
    return call(*arguments) if method_name == 'call'

    @code = arguments[0]
    return { ending: 'flags' } if @code.match?(/\A#!.*ruby\S* +-[^wW]/)

    begin
      compiled = RubyVM::InstructionSequence.compile(@code, FILE)
    rescue SyntaxError => error
      return syntax_error(error.message)
    end
    open_data
    method_name == 'run' ? run(compiled) : load
  rescue SystemExit => error
    error.success? ? {} : { ending: 'crashed', **describe(error) }
  rescue LoadError, NotImplementedError => error
    { ending: 'lacks', text: error.is_a?(LoadError) ? error.path : error.message[/\w+/] }
  rescue Exception => error
    return { ending: 'too wide' } if error.is_a?(RangeError) && error.message.match?(PAST_32_BITS)

    { ending: 'crashed', **describe(error) }
  end

  # Makes the text after `__END__` readable as DATA, as Ruby does for a script.
  def open_data
    data = @code[/^__END__\n(.*)/m, 1]
    return unless data

    File.write('/data', data)
    Object.const_set(:DATA, File.open('/data'))
  end

  # This interpreter never exits, so the blocks of `at_exit` are called here. The blocks of END cannot be reached.
  def run(compiled)
    return { ending: 'lacks', text: 'END' } if @code.include?('END') && compiled.disasm.include?('core#set_postexe')

    blocks = []
    Kernel.define_method(:at_exit) { |&block| blocks.push(block).last }
    begin
      compiled.eval
    ensure
      blocks.pop.call until blocks.empty?
    end
    {}
  end

  def load
    name, @golfed = find_function(*parts_of_code.map { TOPLEVEL_BINDING.eval(it, FILE) })
    return {} unless @golfed

    is_method = name && @golfed.is_a?(Method) && @golfed.name.to_s == name
    @variable = name unless is_method
    { callee: { name: name || '', arity: as_function(@golfed).arity, isMethod: is_method } }
  end

  # `eval` gives only the value of the last statement. So if helpers follow a bare lambda, the code is cut in two after
  # the lambda. The second part is padded, so that its lines and columns stay the same.
  def parts_of_code
    body = RubyVM::AbstractSyntaxTree.parse(@code).children.last
    bare = body.children[...-1].reverse.find { it&.type == :LAMBDA } if body&.type == :BLOCK
    return [@code] unless bare

    before = "\n" * (bare.last_lineno - 1)
    cut = @code.lines.first(before.size).sum(&:bytesize) + bare.last_column
    [@code.byteslice(...cut), before + ' ' * bare.last_column + @code.byteslice(cut..)]
  rescue SyntaxError
    # `AbstractSyntaxTree` uses another parser than the one that runs the code, and may refuse what that accepts.
    [@code]
  end

  def as_function(value) = value.is_a?(Proc) || value.is_a?(Method) ? value : value.method(:call)

  # The name and the value of the function to call. That is the code's last value, if it can be called and has no name.
  # Otherwise it is the last function that the code defines, passing over those that another of them uses.
  def find_function(*bare, last)
    named = named_values.select { |_, value| callable?(value) }.map { |name, value| definition_of(name, value) }
    return [nil, last] if callable?(last) && named.none? { it.value.equal?(last) }

    functions = named + bare.map { definition_of(nil, it) }
    unused = functions.reject { |one| functions.any? { |other| uses?(other, one, functions) } }
    candidates = unused.empty? ? functions : unused
    chosen = candidates.max_by(&:place)
    chosen && [chosen.name, chosen.value]
  end

  def uses?(user, used, functions)
    names = functions.select { it.value.equal?(used.value) }.map(&:name)
    !user.value.equal?(used.value) && user.source.scan(/[$@]?[[:word:]]+/).intersect?(names)
  end

  def callable?(value) = Kernel === value && value.respond_to?(:call)

  def named_values
    variables = TOPLEVEL_BINDING.local_variables + MAIN.instance_variables + (Object.constants - BUILT_IN_CONSTANTS)
    variables += (global_variables - BUILT_IN_GLOBALS).grep(/\A\$\w+\z/)
    variables.reject! { Object.autoload?(it) if it.match?(/\A[A-Z]/) }
    methods = (Object.instance_methods(false) + Object.private_instance_methods(false)).map { MAIN.method(it) }
    own_methods = methods.select { it.source_location&.first&.include?(FILE) }
    variables.map { [it.to_s, TOPLEVEL_BINDING.eval(it.to_s)] } + own_methods.map { [it.name.to_s, it] }
  end

  # A function that has no source in the code was made from the others, as by `curry`, and so comes after them.
  def definition_of(name, value)
    compiled = RubyVM::InstructionSequence.of(value)
    return Definition.new(name, value, [Float::INFINITY, 0], '') unless compiled&.path == FILE

    first_line, first_column, last_line, last_column = compiled.to_a[4][:code_location]
    lines = @code.b.lines[first_line - 1...last_line]
    lines[-1] = lines[-1][0, last_column]
    source = lines.join('')[first_column..].force_encoding('UTF-8')
    Definition.new(name, value, [first_line, first_column], source.sub(/\Adef\s+\w+/, ''))
  end

  def call(expression, argument_names, gives, values)
    # The function may have given its own name another value.
    golfed = @variable ? TOPLEVEL_BINDING.eval(@variable) : @golfed
    golfed = as_function(golfed) if callable?(golfed)
    # So that `golfed(calls)` works as well as `golfed[calls]`.
    MAIN.define_singleton_method(:golfed) { |*given| golfed.(*given) } if expression.include?('golfed(')
    begin
      source = "->(golfed, #{argument_names.join(', ')}) { #{expression}\n}"
      @compiled_calls ||= {}
      compiled = @compiled_calls[source] ||= TOPLEVEL_BINDING.eval(source)
    rescue SyntaxError => error
      return { ending: 'bad call', text: syntax_error(error.message)[:text] }
    end
    returned = compiled.(golfed, *values)
    return outcome_with(values[gives]) if gives.is_a?(Integer)

    outcome_with(gives == 'nothing' ? nil : returned)
  end

  def outcome_with(value)
    value.nil? ? {} : { text: value.is_a?(String) ? value : json(value) }
  rescue StandardError => error
    { ending: 'bad value', **describe(error) }
  end

  def json(value, depth = 0)
    raise ArgumentError, 'the value holds itself, or is nested too deeply' if depth > MAX_DEPTH

    case value
    when nil then 'null'
    when Integer, true, false then value.to_s
    when Float, Rational then value.finite? ? value.to_f.to_s : quoted(value.to_s)
    when Complex then json(value.rect, depth)
    when Hash then "{#{value.map { |key, item| "#{quoted(key.to_s)}:#{json(item, depth + 1)}" }.join(',')}}"
    when IO then quoted(value.inspect)
    when Enumerable then "[#{items_of(value).map { json(it, depth + 1) }.join(',')}]"
    else quoted(value.to_s)
    end
  end

  # A matrix gives its rows only to `to_a`.
  def items_of(value)
    items = value.is_a?(Enumerator) || value.is_a?(Range) ? value.first(MAX_ITEMS + 1) : value.to_a
    raise ArgumentError, "the value has more than #{MAX_ITEMS} items" if items.size > MAX_ITEMS

    items
  end

  def quoted(text)
    escaped = text.dup.force_encoding('UTF-8').scrub.gsub(/["\\]|[\x00-\x1f]/) do |mark|
      mark.ord < 32 && mark != "\n" ? '\u%04x' % mark.ord : mark.inspect[1..-2]
    end
    "\"#{escaped}\""
  end

  # Ruby gives no column for an error. A NameError has a name, which gives the column if it is just once on the line.
  def describe(error)
    line = error.backtrace_locations&.find { it.path == FILE }&.lineno
    source = line && @code.lines[line - 1]
    name = error.is_a?(NameError) && error.name && /(?<!\w)#{Regexp.escape(error.name.to_s)}(?!\w)/
    column = source.index(name) + 1 if source && name && source.scan(name).size == 1
    { text: "#{error.class}: #{error.message}", line:, column: }
  end

  # The message shows a line, cut with "..." if it is long, and under it a caret and the reason.
  def syntax_error(message)
    line, excerpt, indent, reason = message.match(/^> +(\d+) \| (.*)\n +\| ( *)\^~* (.*)/)&.captures
    return { ending: 'syntax error', text: "SyntaxError: #{message.lines.first.chomp}" } unless line

    shown = excerpt.delete_prefix('... ').delete_suffix(' ...')
    start = @code.lines[line.to_i - 1].to_s.chomp.rindex(shown) || 0
    column = start + indent.size - (excerpt.start_with?('... ') ? 4 : 0) + 1
    { ending: 'syntax error', text: "SyntaxError: #{reason}", line: line.to_i, column: }
  end

  attached_object
end
