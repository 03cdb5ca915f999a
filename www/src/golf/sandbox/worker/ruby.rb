# Calls the function in a golfer's Ruby. Its last expression is what ruby.ts is given.

require 'json'
require 'set'

$VERBOSE = nil
$stdout.sync = true

# A scope at the top level that has no variables yet.
def fairway_binding = binding

module Fairway
  FILE = 'program.rb'
  MAIN = TOPLEVEL_BINDING.receiver
  SPECIAL = global_variables

  class << self
    def call(code, values)
      ending, text = run(code.to_s, JSON.parse(values.to_s))
      JSON.generate({ ending:, text: text.dup.force_encoding('UTF-8').scrub })
    ensure
      forget
    end

    private

    def run(code, values)
      function = function_in(code)
      return 'no function', '' unless function

      curried = values.size == 2 && function.arity == 1
      value = curried ? function.(values[0]) : function.(*values)
      value = value.(values[1]) if curried && value.is_a?(Proc)
      return 'no value', '' if value.nil?

      ['returned', value.is_a?(String) ? value : JSON.generate(plain(value))]
    rescue SystemExit => error
      error.success? ? ['no value', ''] : ['crashed', describe(error)]
    rescue Exception => error
      [function ? 'crashed' : 'did not load', describe(error)]
    end

    # The code's last value if that can be called, or else the last lambda or method that it defines.
    def function_in(code)
      scope = MAIN.send(:fairway_binding)
      last = scope.eval(code, FILE)
      return last if last.is_a?(Proc) || last.is_a?(Method)

      lambdas = scope.local_variables.map { scope.local_variable_get(it) }.grep(Proc)
      methods = own_methods.map { MAIN.method(it) }
      lambdas.last || methods.find { it.name == last } || methods.max_by { it.source_location[1] }
    end

    def own_methods
      names = Object.instance_methods(false) + Object.private_instance_methods(false)
      names.select { Object.instance_method(it).source_location&.first == FILE }
    end

    # Each case starts afresh, so that its verdict does not depend on those before it.
    def forget
      own_methods.each { Object.remove_method(it) }
      Object.constants.each { Object.send(:remove_const, it) if Object.const_source_location(it)&.first == FILE }
      MAIN.instance_variables.each { MAIN.remove_instance_variable(it) }
      (global_variables - SPECIAL).grep(/\A\$[[:alpha:]]\w*\z/).each { eval("#{it} = nil") }
      $stdout, $., $, = STDOUT, 0, nil
      $*.clear
    end

    def plain(value)
      case value
      when Complex then value.rect.map { plain(it) }
      when Hash then value.transform_values { plain(it) }
      when Enumerable then value.to_a.map { plain(it) }
      when Float then value.finite? ? value : value.to_s
      when Rational then value.to_f
      else value
      end
    end

    def describe(error)
      line = error.backtrace_locations&.find { it.path == FILE }&.lineno
      "#{error.class}: #{error.message}#{" (#{FILE}:#{line})" if line}"
    end
  end
end

Fairway
